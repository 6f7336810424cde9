// The tree of rows. A row's inside is built when it opens, and long lists grow on request.

const controls = document.getElementById("controls").elements;

const holdsFailure = entry =>
  (entry.status === "FAILED" && entry.kind !== "ATTEMPT") || childrenOf(entry).some(holdsFailure);
const holdsEvent = entry => Boolean(entry.eventful) || childrenOf(entry).some(holdsEvent);
const FILTERS = { all: () => true, eventful: holdsEvent, failed: holdsFailure };
const shows = entry => FILTERS[controls.filter.value](entry);

function chosen(entries) {
  const matches = entries.filter(shows);
  return controls.slowest.checked ? matches.sort((a, b) => lengthOf(b) - lengthOf(a)) : matches;
}

/** Builds the first few entries, and a button for the next ones. */
function paged(entries, first, build) {
  const list = el("div", {}, entries.slice(0, first).map(build));
  let built = Math.min(first, entries.length);
  const note = soft();
  const more = el("p", { class: "more" }, button("Show more", () => {
    const added = entries.slice(built, built + Math.max(100, built)).map(build);
    list.append(...added);
    built += added.length;
    update();
    added[0].querySelector("summary")?.focus();
  }), note);
  const update = () => {
    note.textContent = `${number(built)} of ${number(entries.length)}`;
    more.hidden = built === entries.length;
  };
  update();
  return [list, more];
}

function nameOf(entry) {
  const index = entry.number === undefined ? "" : `[${entry.number}]`;
  if (entry.kind === "ATTEMPT") return `${entry.label} #${entry.number}`;
  return (entry.kind === "UNDO" ? "undo " : "") + entry.name + index;
}

function hint(entry) {
  const items = ofKind(entry, "ITEM").length, attempts = ofKind(entry, "ATTEMPT").length;
  if (entry.kind === "ITEM" && entry.label !== undefined) return entry.label;
  if (entry.kind === "UNDO" && entry.label) return `of ${entry.label}`;
  if (items) return count(items + (entry.leftOut ?? 0), "item");
  return attempts > 1 && !entry.leftOut ? count(attempts, "attempt") : "";
}

/** The calls of an item, a plain step or an undo, and the waits between them, in words. */
function history(entry) {
  const events = ofKind(entry, "ATTEMPT", "WAIT").flatMap(event => [...ofKind(event, "WAIT"), event]);
  if (!events.some(event => event.kind === "ATTEMPT")) return null;
  const startOf = event => ofKind(event, "WAIT")[0]?.end ?? event.start;
  return table([
    ["What", event => event.kind === "WAIT" ? soft(WAITS[event.name]) : `attempt ${event.number}`],
    ["At", event => duration(startOf(event)), "number"],
    ["Took", event => duration(event.end - startOf(event)), "number"],
    ["Outcome", event => event.kind === "WAIT" ? "" : cause(event.cause) || outcome(event)],
  ], events);
}

function facts(entry, chart) {
  const explained = ofKind(entry, "ATTEMPT").some(attempt => attempt.cause === entry.cause);
  const value = (label, text) => text !== undefined && el("p", {}, soft(label), el("code", {}, text));
  return el("div", { class: "facts" },
    el("p", {},
      el("span", {}, outcome(entry)),
      entry.leftOut && soft(`${number(entry.leftOut)} more not kept`),
      button("Zoom to this", () => chart.zoom(entry))),
    !explained && cause(entry.cause),
    entry.kind === "ITEM" && value("Item", entry.label),
    value("Result", entry.result),
    history(entry));
}

/** The rows below an entry. The only run of a subflow needs no row of its own. */
function rowsIn(entry) {
  const runs = ofKind(entry, "ATTEMPT").filter(attempt => attempt.label);
  const items = ofKind(entry, "ITEM").sort((a, b) => a.number - b.number);
  return [...(runs.length === 1 ? rowsIn(runs[0]) : runs), ...items, ...ofKind(entry, "STEP", "UNDO")];
}

/** One run: its axis, its rows, and the stretch of time in view. */
class Chart {
  tracks = new Map();

  constructor(run) {
    this.run = run;
    this.view = { start: 0, end: run.end, width: 800 };
    this.scale = el("div");
    this.reset = button("Show the whole run", () => {
      this.zoom(run);
      this.node.querySelector("summary")?.focus();
    });
    this.reset.hidden = true;
    const rows = this.rows(run, 0, 50);
    this.node = el("div", { class: "run panel" },
      data.runCount > 1 && el("div", { class: "more" }, headline(run, "b")),
      el("div", { class: "axis" }, el("div", {}, this.reset), this.scale),
      rows[0].childElementCount ? rows : el("p", { class: "more soft" }, "Nothing matches."));
    new ResizeObserver(() => this.draw()).observe(this.scale);
  }

  zoom(entry) {
    Object.assign(this.view, { start: entry.start, end: entry.end });
    this.reset.hidden = entry === this.run;
    this.draw();
  }

  draw() {
    this.view.width = Math.max(60, this.scale.clientWidth);
    this.scale.replaceChildren(axis(this.view));
    this.tracks.forEach((entry, holder) => holder.replaceChildren(track(entry, this.view, shows)));
  }

  rows(entry, depth, first) {
    return paged(chosen(rowsIn(entry)), first, child => this.row(child, depth));
  }

  row(entry, depth) {
    const state = !entry.status && entry.eventful ? "RETRIED" : statusOf(entry);
    const [sign, words] = STATES[state];
    const holder = el("span", {}, this.node && track(entry, this.view, shows));
    this.tracks.set(holder, entry);
    const row = el("details", { class: entry.kind, style: `--depth: ${depth}` }, el("summary", {},
      el("span", { class: "name", title: nameOf(entry) },
        el("span", { class: `mark ${state}`, role: "img", "aria-label": words, title: words }, sign),
        el("b", {}, nameOf(entry)),
        soft(hint(entry))),
      holder,
      el("span", { class: "took" }, entry.status === "SKIPPED" ? "skipped" : duration(lengthOf(entry)))));
    const build = () => {
      if (row.childElementCount === 1) row.append(facts(entry, this), ...this.rows(entry, depth + 1, 8));
    };
    row.addEventListener("toggle", build);
    if (this.opensAtFirst(entry, depth)) {
      row.open = true;
      build();
    }
    return row;
  }

  /** A filter opens the way to what it finds. Without one, only the longest loop is open. */
  opensAtFirst(entry, depth) {
    if (entry.kind !== "STEP" || depth > 0) return false;
    if (controls.filter.value !== "all" || entry.status === "FAILED") return true;
    const loops = childrenOf(this.run).filter(step => rowsIn(step).length);
    return data.runCount === 1 && entry === loops.sort((a, b) => lengthOf(b) - lengthOf(a))[0];
  }
}
