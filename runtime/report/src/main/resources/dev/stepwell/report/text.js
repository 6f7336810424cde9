// Elements and words. Every string reaches the page as a text node, so users' text stays text.

const data = JSON.parse(document.getElementById("data").textContent);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.flat().filter(child => child || child === ""));
  return node;
}
const el = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const soft = (...children) => el("span", { class: "soft" }, ...children);

function button(label, onClick) {
  const node = el("button", { type: "button" }, label);
  node.addEventListener("click", onClick);
  return node;
}

/** Columns are [heading, cell of a row, class]. */
function table(columns, rows) {
  return el("table", {},
    el("thead", {}, el("tr", {}, columns.map(([heading, , style = ""]) => el("th", { class: style }, heading)))),
    el("tbody", {}, rows.map(row =>
      el("tr", {}, columns.map(([, cell, style = ""]) => el("td", { class: style }, cell(row)))))));
}

const numbers = new Intl.NumberFormat("en");
const number = value => numbers.format(value);
const count = (value, one, many = one + "s") => `${number(value)} ${value === 1 ? one : many}`;

const MS = 1e3, SECOND = 1e6, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE;

function duration(micros, digits = 3) {
  const rounded = Number(micros.toPrecision(digits));
  if (rounded === 0) return "0";
  if (rounded < MS) return `${rounded} µs`;
  if (rounded < SECOND) return `${rounded / MS} ms`;
  if (rounded < MINUTE) return `${rounded / SECOND} s`;
  const precise = digits > 3;
  if (micros >= HOUR && !precise) {
    const minutes = Math.round(micros / MINUTE);
    return `${number(Math.floor(minutes / 60))}h ${minutes % 60}m`;
  }
  const whole = precise ? micros : Math.round(micros / SECOND) * SECOND;
  const parts = [[Math.floor(whole / HOUR), "h"], [Math.floor(whole % HOUR / MINUTE), "m"], [whole % MINUTE / SECOND, "s"]];
  return parts.filter(([amount]) => amount).map(part => part.join("")).join(" ");
}

/** A sign and a word for each state, so that none depends on colour. */
const STATES = {
  SUCCEEDED: ["✓", "Succeeded"],
  RETRIED: ["↻", "Succeeded after failures"],
  FAILED: ["✕", "Failed"],
  CANCELLED: ["■", "Cancelled"],
  SKIPPED: ["–", "Skipped"],
  UNFINISHED: ["…", "Not finished"],
};
const WAITS = { RETRY: "backoff", POLL: "pause", RATE_LIMIT: "rate limit" };

const statusOf = entry => entry.status ?? "SUCCEEDED";
const childrenOf = entry => entry.children ?? [];
const ofKind = (entry, ...kinds) => childrenOf(entry).filter(child => kinds.includes(child.kind));
const lengthOf = entry => entry.end - entry.start;
const outcome = entry => STATES[statusOf(entry)][1] + (entry.reason && entry.status !== "SKIPPED" ? `: ${entry.reason}` : "");

function cause(index) {
  return index !== undefined && el("ul", { class: "cause" }, data.causes[index].map((link, depth) => {
    const [what, where] = link.split("\n");
    return el("li", {}, depth > 0 && soft("caused by "), el("code", {}, what), where && soft(` at ${where}`));
  }));
}
