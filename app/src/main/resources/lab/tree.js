// The backtracking tree, grown up to the step on show. Only what is in view and wide enough to see is drawn.
import { addLine, blank, disc, keepDrawn, onGestures, stroke } from "./canvas.js";
import { queensOf } from "./chessboard.js";
import { button, card, el, hint, row } from "./dom.js";
import { colours } from "./theme.js";
import { layOut } from "./tree-layout.js";

const WIDEST_FITTED = 84;
const SMALLEST_BOARD = 24;
/** In pixels: a narrower subtree is drawn as one line. */
const NARROWEST_SUBTREE = 4;

export class Tree {
  #canvas = el("canvas", { class: "tree", tabindex: 0, role: "img", "aria-label": "The search tree. Arrows pan; + and - zoom." });
  #timeline;
  #layout;
  #index = 0;
  #zoom = 1;
  #pan = { x: 0, y: 0 };
  #drawn = [];

  constructor(timeline, seek, signal) {
    this.#timeline = timeline;
    this.#layout = layOut(timeline.trace);
    const canvas = this.#canvas;
    const zoomMiddle = (factor) => this.#zoomAt(factor, ...this.#place(this.#layout.standsOn[this.#index]));
    onGestures(canvas, { drag: (dx, dy) => this.#panBy(dx, dy), click: (x, y) => seek(this.#nearest(x, y).index) });
    canvas.addEventListener("keydown", ({ key }) => zoomMiddle({ "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[key] ?? 1));
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#zoomAt(event.deltaY < 0 ? 1.25 : 0.8, event.offsetX, event.offsetY);
    });
    keepDrawn(canvas, () => this.#panBy(0, 0), signal);
    this.element = card(
      canvas,
      row(
        button("Zoom in", () => zoomMiddle(2)),
        button("Zoom out", () => zoomMiddle(0.5)),
        button("Fit", () => zoomMiddle(0)),
        hint("Orange: the branch being tried. Bold blue: the solution. ×: a dead end. Click a node to see its board."),
      ),
    );
  }

  show(index) {
    this.#index = index;
    const [x, y] = this.#place(this.#layout.standsOn[index]);
    const { clientWidth: width, clientHeight: height } = this.#canvas;
    this.#panBy(x < 0 || x > width ? width / 2 - x : 0, y < 0 || y > height ? height / 2 - y : 0);
  }

  /** Pixels between leaves, and between levels. */
  #spacing() {
    const { root, leaves } = this.#layout;
    const level = this.#canvas.clientHeight / (root.deepest + 1);
    const across = Math.min(WIDEST_FITTED, this.#canvas.clientWidth / leaves) * this.#zoom;
    return { across, down: this.#zoom === 1 ? level : Math.max(level, 1.4 * across) };
  }

  #place(node, { across, down } = this.#spacing()) {
    return [this.#pan.x + (node.x + 0.5) * across, this.#pan.y + (node.depth + 0.5) * down];
  }

  #zoomAt(factor, x, y) {
    const before = this.#spacing();
    this.#zoom = Math.max(1, this.#zoom * Math.min(factor, 240 / before.across));
    const after = this.#spacing();
    this.#pan = { x: x - ((x - this.#pan.x) * after.across) / before.across, y: y - ((y - this.#pan.y) * after.down) / before.down };
    this.#panBy(0, 0);
  }

  /** A tree that fits is centred; a larger one always fills the view. */
  #panBy(dx, dy) {
    const { across, down } = this.#spacing();
    const within = (offset, spare) => (spare >= 0 ? spare / 2 : Math.max(spare, Math.min(0, offset)));
    this.#pan = {
      x: within(this.#pan.x + dx, this.#canvas.clientWidth - this.#layout.leaves * across),
      y: within(this.#pan.y + dy, this.#canvas.clientHeight - (this.#layout.root.deepest + 1) * down),
    };
    this.#draw();
  }

  #nearest(x, y) {
    const distance = (node) => Math.hypot(this.#place(node)[0] - x, this.#place(node)[1] - y);
    return this.#drawn.reduce((best, node) => (distance(node) < distance(best) ? node : best), this.#layout.root);
  }

  #draw() {
    const { pen, width } = blank(this.#canvas);
    const spacing = this.#spacing();
    const edges = new Path2D();
    this.#drawn = [];
    this.#trace(this.#layout.root, edges, spacing, width);
    stroke(pen, edges, colours().grey, 1);

    const current = this.#layout.standsOn[this.#index];
    const solved = current.depth === this.#timeline.n;
    const branch = new Set();
    const path = new Path2D();
    for (let node = current; node; node = node.parent) {
      branch.add(node);
      path.lineTo(...this.#place(node, spacing));
    }
    const accent = solved ? colours().blue : colours().orange;
    stroke(pen, path, accent, solved ? 7 : 4);
    const size = Math.min(0.86 * spacing.across, 0.62 * spacing.down);
    for (const node of size >= 4 ? this.#drawn : []) this.#drawNode(pen, node, size, branch.has(node) && accent, spacing);
    if (size < SMALLEST_BOARD) disc(pen, ...this.#place(current, spacing), 7, accent);
    Object.assign(this.#canvas.dataset, { nodes: this.#timeline.trace[this.#index].step, solved, zoom: this.#zoom });
  }

  #trace(node, edges, spacing, width) {
    const [x, y] = this.#place(node, spacing);
    this.#drawn.push(node);
    const finished = node.liftedAt <= this.#index;
    if (finished && spacing.across < 2 && (node.right - node.left) * spacing.across < NARROWEST_SUBTREE) {
      return addLine(edges, x, y, x, y + (node.deepest - node.depth) * spacing.down);
    }
    for (const child of node.children) {
      if (child.index > this.#index) break;
      addLine(edges, x, y, ...this.#place(child, spacing));
      const [left, right] = [child.left, child.right + 1].map((leaf) => this.#pan.x + leaf * spacing.across);
      if (right >= 0 && left <= width) this.#trace(child, edges, spacing, width);
    }
  }

  #drawNode(pen, node, size, accent, spacing) {
    const [x, y] = this.#place(node, spacing);
    const isBoard = size >= SMALLEST_BOARD;
    const isDeadEnd = !node.children.length && node.liftedAt <= this.#index;
    if (isBoard) this.#drawBoard(pen, node, x - size / 2, y - size / 2, size, accent);
    else if (!isDeadEnd) disc(pen, x, y, Math.min(5, size / 2.5), accent || colours().ink);
    if (isDeadEnd) {
      const [arm, middle] = isBoard ? [4, y + size / 2 + 8] : [Math.min(4, size / 2), y];
      const cross = new Path2D();
      addLine(cross, x - arm, middle - arm, x + arm, middle + arm);
      addLine(cross, x + arm, middle - arm, x - arm, middle + arm);
      stroke(pen, cross, colours().red, 2.5);
    }
  }

  #drawBoard(pen, node, left, top, size, accent) {
    const { n, by } = this.#timeline;
    const cell = size / n;
    pen.fillStyle = colours()["light-square"];
    pen.fillRect(left, top, size, size);
    pen.fillStyle = colours()["dark-square"];
    for (let row = 0; cell >= 4 && row < n; row++) {
      for (let column = 1 - (row % 2); column < n; column += 2) pen.fillRect(left + column * cell, top + row * cell, cell, cell);
    }
    for (const [row, column] of queensOf(by, this.#timeline.placesAt(node.index))) {
      disc(pen, left + (column + 0.5) * cell, top + (row + 0.5) * cell, Math.max(1, 0.42 * cell), colours().ink);
    }
    Object.assign(pen, { strokeStyle: accent || colours().grey, lineWidth: accent ? 3 : 1, fillStyle: colours().ink, textAlign: "right" });
    pen.strokeRect(left, top, size, size);
    if (size >= 40 && node.parent) pen.fillText(node.number, left + size / 2 - 5, top - 8);
  }
}
