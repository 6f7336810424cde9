// Draws the time axis, and the bars of one row. A row is a few SVG paths, however many attempts it holds.

const MOST_LANES = 16;

/** Round times in view, about 110 pixels apart. */
function ticks(view) {
  const least = Math.max(1, (view.end - view.start) * 110 / view.width);
  const unit = least > 30 * MINUTE ? HOUR : least > 30 * SECOND ? MINUTE : 1;
  const power = 10 ** Math.max(0, Math.floor(Math.log10(least / unit)));
  const step = [1, 2, 5, 10].map(factor => factor * power * unit).find(size => size >= least);
  const times = [];
  for (let time = Math.ceil(view.start / step) * step; time <= view.end; time += step) times.push(time);
  return times;
}

/** The right margin leaves room for the cross after a failure. */
const xOf = (view, time) => 1 + (time - view.start) / Math.max(1, view.end - view.start) * (view.width - 16);

function axis(view) {
  return svg("svg", { class: "track", height: 20, "aria-hidden": true }, ticks(view)
    .filter(time => xOf(view, time) < view.width - 36)
    .map(time => svg("text", { x: xOf(view, time), y: 14 }, duration(time, 12))));
}

/** Gives each entry the first lane that is free, so that the lanes show the concurrency. */
function pack(entries) {
  const ends = [];
  const lanes = entries.map((entry, position) => {
    let lane = ends.findIndex(end => end <= entry.start);
    if (lane < 0) lane = ends.length < MOST_LANES ? ends.length : position % MOST_LANES;
    ends[lane] = Math.max(ends[lane] ?? 0, entry.end);
    return lane;
  });
  return { lanes, count: Math.max(1, ends.length) };
}

class Drawing {
  paths = { grid: "", span: "", wait: "", call: "", stopped: "", failed: "", halo: "", cross: "" };

  reached = new Map();

  constructor(view) {
    this.view = view;
  }

  /** Keeps coordinates near the view, as a deep zoom would otherwise make dashed lines of any length. */
  x(time) {
    return Math.min(Math.max(xOf(this.view, time), -20), this.view.width + 20);
  }

  /** Says whether a shape would add nothing to the last one in its lane. A row's cost is then bounded by its pixels. */
  covered(style, y, from, to) {
    const last = this.reached.get(style + y);
    if (last && from >= last.from && to <= last.to + 1) return true;
    this.reached.set(style + y, { from, to });
    return false;
  }

  bar(style, start, end, y, height) {
    const x = this.x(start), right = Math.max(x + 1.5, this.x(end) - 1);
    if (this.covered(style, y, x, right)) return;
    const width = (right - x).toFixed(1);
    this.paths[style] += `M${x.toFixed(1)} ${y - height / 2}h${width}v${height}h-${width}z`;
  }

  wait(start, end, y) {
    if (this.x(end) - this.x(start) < 0.5 && this.covered("wait", y, this.x(start), this.x(end) + 2)) return;
    this.paths.wait += `M${this.x(start).toFixed(1)} ${y}H${this.x(end).toFixed(1)}`;
  }

  /** In a lane it sits on the end of its own bar, where it does not hide the next item. */
  cross(time, y, inLane) {
    const x = this.x(time) + (inLane ? -6 : 7);
    this.paths.cross += `M${(x - 3).toFixed(1)} ${y - 3}l6 6m0 -6l-6 6`;
    this.paths.halo += `M${x.toFixed(1)} ${y}h0`;
  }

  /** Draws the calls and waits inside an entry, at any depth, on one line. */
  inside(entry, y, height) {
    if (entry.kind === "WAIT") return this.wait(entry.start, entry.end, y);
    if (entry.kind === "ATTEMPT") {
      const start = ofKind(entry, "WAIT")[0]?.end ?? entry.start;
      const style = { SUCCEEDED: "call", FAILED: "failed" }[statusOf(entry)] ?? "stopped";
      if (!entry.label) this.bar(style, start, entry.end, y, height);
    }
    childrenOf(entry).forEach(child => this.inside(child, y, height));
  }

  toSvg(height) {
    return svg("svg", { class: "track", height, "aria-hidden": true },
      Object.entries(this.paths).map(([style, d]) => d && svg("path", { class: style, d })));
  }
}

function track(entry, view, shows) {
  const drawing = new Drawing(view);
  const items = ofKind(entry, "ITEM").filter(shows);
  const { lanes, count } = pack(items);
  const pitch = count > 8 ? 7 : count > 1 ? 11 : 14;
  const height = count * pitch + (entry.kind === "STEP" ? 16 : 8);
  const yOf = lane => height / 2 + (lane - (count - 1) / 2) * pitch;
  drawing.paths.grid = ticks(view).map(time => `M${Math.round(xOf(view, time)) + 0.5} 0v${height}`).join("");
  if (entry.leftOut) drawing.bar("span", entry.start, entry.end, height / 2, 3);
  items.forEach((item, position) => {
    drawing.inside(item, yOf(lanes[position]), pitch - 3);
    if (item.status === "FAILED" && items.length < 2000) drawing.cross(item.end, yOf(lanes[position]), true);
  });
  ofKind(entry, "ATTEMPT", "WAIT").forEach(child => drawing.inside(child, height / 2, 11));
  if (entry.status === "FAILED" && !items.some(item => item.status === "FAILED")) drawing.cross(entry.end, height / 2);
  return drawing.toSvg(height);
}

function legend() {
  const samples = {
    "Call": drawing => drawing.bar("call", 0, 1, 7, 10),
    "Failed call": drawing => drawing.bar("failed", 0, 1, 7, 10),
    "Cancelled or unfinished": drawing => drawing.bar("stopped", 0, 1, 7, 10),
    "Backoff, pause or rate limit": drawing => drawing.wait(0, 1, 7),
    "Gave up": drawing => drawing.cross(0.4, 7),
  };
  return Object.entries(samples).map(([words, draw]) => {
    const drawing = new Drawing({ start: 0, end: 1, width: 38 });
    draw(drawing);
    return el("li", {}, drawing.toSvg(14), words);
  });
}
