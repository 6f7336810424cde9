// The summary around the timeline.

const byId = id => document.getElementById(id);
const sum = field => data.steps.reduce((total, step) => total + step[field], 0);
const onlyRun = data.runCount === 1 ? data.runs[0] : undefined;
const workflows = new Set(data.steps.map(step => step.workflow));
const stepName = row => (row.undo ? "undo " : "") + (workflows.size > 1 ? `${row.workflow}.` : "") + row.step;
const panel = (label, content) => el("div", { class: "panel scrolls", tabindex: 0, role: "group", "aria-label": label }, content);

function headline(run, tag) {
  return [
    el(tag, {}, run.name),
    el("span", { class: `pill ${statusOf(run)}` }, STATES[statusOf(run)].join(" ")),
    soft("run ", el("code", {}, run.label), ` · ${run.began.slice(0, 19).replace("T", " ")} UTC`),
  ];
}

function showHeader() {
  const title = onlyRun?.name ?? (data.runCount ? count(data.runCount, "run") : "No run yet");
  document.title = `${title} · Stepwell timeline`;
  byId("headline").append(el("div", { class: "title" }, onlyRun ? headline(onlyRun, "h1") : el("h1", {}, title)));
  if (onlyRun?.reason) {
    const step = ofKind(onlyRun, "STEP").find(each => each.status === onlyRun.status && each.cause === onlyRun.cause);
    byId("headline").append(el("div", { class: "notice failure" },
      el("b", {}, `Stopped${step ? ` at ${step.name}` : ""}: ${onlyRun.reason}`), cause(onlyRun.cause)));
  }
  const tiles = [
    onlyRun ? ["Duration", duration(onlyRun.end)] : ["Failed runs", number(data.failedRuns)],
    ["Calls", number(sum("calls"))],
    ["Retries", number(sum("retries"))],
    ["Gave up", number(sum("failed"))],
    ["Waiting, all workers", duration(sum("waiting"))],
  ];
  byId("tiles").append(...tiles.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));
}

function showSteps() {
  const most = Math.max(1, ...data.steps.map(step => step.calling + step.waiting));
  const part = (step, field) => step[field] && el("span", { class: field, style: `width: ${100 * step[field] / most}%` });
  const amount = (field, format = number) => step => step[field] ? format(step[field]) : soft("–");
  byId("steps").append(panel("Steps", table([
    ["Step", step => [el("b", {}, stepName(step)), step.subflow && soft(" with its subflow")]],
    ["Items", amount("items"), "number"],
    ["Calls", amount("calls"), "number"],
    ["Retries", amount("retries"), "number"],
    ["Gave up", amount("failed"), "number"],
    ...(sum("fallbacks") ? [["Fell back", amount("fallbacks"), "number"]] : []),
    ["Slowest call", amount("slowest", duration), "number"],
    ["In calls", amount("calling", duration), "number"],
    ["Waiting", amount("waiting", duration), "number"],
    ["Share", step => el("span", { class: "share" }, part(step, "calling"), part(step, "waiting"))],
  ], data.steps)));
}

function showFailures() {
  byId("failures").hidden = !data.failures.length;
  byId("failures").append(panel("Failed attempts", table([
    ["Step", group => el("b", {}, stepName(group))],
    ["Attempts", group => number(group.attempts), "number"],
    ["Cause", group => cause(group.cause)],
  ], data.failures.sort((a, b) => b.attempts - a.attempts))));
}

function showRuns() {
  const runs = onlyRun ? data.runs : chosen(data.runs);
  byId("runs").replaceChildren(...(runs.length
    ? paged(runs, 10, run => new Chart(run).node)
    : [el("p", { class: "more panel soft" }, "Nothing matches.")]));
}

function showOmissions() {
  byId("left-out").hidden = !data.leftOut;
  byId("left-out").textContent = `Left out of the timeline: ${count(data.leftOut, "entry", "entries")}`
    + (data.runsLeftOut ? `, among them ${count(data.runsLeftOut, "whole run")}` : "")
    + `. It keeps at most ${number(data.limit)} runs, steps, items, attempts and waits,`
    + " and prefers what failed or was retried. The totals and the table of causes count everything.";
  const hidden = [!data.values && "items and results (showValues)", !data.messages && "exception messages (showMessages)"];
  byId("privacy").textContent = hidden.some(Boolean)
    ? `Not recorded, as they may hold your data: ${hidden.filter(Boolean).join(" and ")}.`
    : "This page holds items, results and exception messages. Mind whom you share it with.";
}

showHeader();
showSteps();
showFailures();
showRuns();
showOmissions();
byId("legend").append(...legend());
byId("steps").hidden = byId("timeline").hidden = !data.runCount;
byId("controls").addEventListener("change", showRuns);
