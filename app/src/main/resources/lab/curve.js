// h along a run. A long run is drawn as each pixel's least and greatest h, which are worked out once for a width.
import { addLine, blank, disc, keepDrawn, stroke } from "./canvas.js";
import { card, el, grouped, hint } from "./dom.js";
import { colours } from "./theme.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [48, 16, 12, 26];

export class Curve {
  #canvas = el("canvas", { class: "curve", role: "img", "aria-label": "h against the step" });
  #trace;
  #highest;
  #index = 0;
  #paths;

  constructor(timeline, seek, signal) {
    this.#trace = timeline.trace;
    this.#highest = this.#trace.reduce((most, { h }) => Math.max(most, h), 1);
    this.#canvas.addEventListener("click", ({ offsetX }) =>
      seek(Math.round(((offsetX - LEFT) / (this.#canvas.clientWidth - LEFT - RIGHT)) * timeline.last)),
    );
    keepDrawn(this.#canvas, () => this.show(this.#index), signal);
    this.element = card(
      this.#canvas,
      hint("h against the step. Thick orange: sideways. Dashed: a restart, after ▼ where the climb stuck. Click to go there."),
    );
  }

  show(index) {
    this.#index = index;
    const { pen, width, height } = blank(this.#canvas);
    const x = (at) => LEFT + (at / Math.max(1, this.#trace.length - 1)) * (width - LEFT - RIGHT);
    const y = (h) => height - BOTTOM - (h / this.#highest) * (height - TOP - BOTTOM);
    if (this.#paths?.width !== width || this.#paths.height !== height) this.#paths = { width, height, ...this.#plot(x, y, width) };
    this.#drawAxes(pen, x, y, width, height);

    pen.globalAlpha = 0.25;
    this.#drawRun(pen);
    pen.globalAlpha = 1;
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, x(index) + 6, height);
    pen.clip();
    this.#drawRun(pen);
    pen.restore();
    const { h } = this.#trace[index];
    disc(pen, x(index), y(h), 7, h ? colours().blue : colours().green);
  }

  #plot(x, y, width) {
    const [moves, sideways, restarts, stuck, range] = Array.from({ length: 5 }, () => new Path2D());
    const trace = this.#trace;
    const perPixel = Math.ceil(trace.length / width);
    if (perPixel > 1) {
      for (let from = 0; from < trace.length; from += perPixel) {
        const heights = trace.slice(from, from + perPixel + 1).map(({ h }) => h);
        const [top, bottom] = [y(Math.max(...heights)), y(Math.min(...heights))];
        range.rect(Math.floor(x(from)), top - 1, Math.ceil(x(perPixel) - x(0)), bottom - top + 2);
      }
    }
    for (let at = 1; perPixel === 1 && at < trace.length; at++) {
      const [before, { kind, h }] = [trace[at - 1].h, trace[at]];
      const path = kind === "restart" ? restarts : kind === "move" && h === before ? sideways : moves;
      addLine(path, x(at - 1), y(before), x(at), y(h));
      if (kind === "restart") stuck.addPath(new Path2D(`M${x(at - 1) - 6} ${y(before) - 4}h12l-6 11Z`));
    }
    return { moves, sideways, restarts, stuck, range };
  }

  #drawRun(pen) {
    const { moves, sideways, restarts, stuck, range } = this.#paths;
    stroke(pen, moves, colours().ink, 2);
    stroke(pen, sideways, colours().orange, 6);
    pen.setLineDash([4, 5]);
    stroke(pen, restarts, colours().purple, 2);
    pen.setLineDash([]);
    pen.fillStyle = colours().red;
    pen.fill(stuck);
    pen.fillStyle = colours().grey;
    pen.fill(range);
  }

  #drawAxes(pen, x, y, width, height) {
    const rules = new Path2D();
    Object.assign(pen, { fillStyle: colours().grey, textAlign: "right" });
    for (const h of new Set([0, Math.round(this.#highest / 2), this.#highest])) {
      addLine(rules, LEFT, y(h), width - RIGHT, y(h));
      pen.fillText(h, LEFT - 12, y(h));
    }
    stroke(pen, rules, colours().rule, 1);
    pen.fillText(`step ${grouped(this.#trace.at(-1).step)}`, width - RIGHT, height - 9);
    pen.textAlign = "left";
    pen.fillText("start", x(0), height - 9);
  }
}
