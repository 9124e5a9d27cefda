// The board that can be changed by pointer and by keyboard. Each queen keeps to its line: its row, or its column.
import { Chessboard, among, same, turn } from "./chessboard.js";

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TOOL_KEYS = { f: "fix", b: "block", delete: "remove", backspace: "remove" };

export class Editor {
  tool = "move";
  #board = new Chessboard();
  #cursor = [0, 0];
  #dragged;
  #changed;
  #tell;

  /** `layout` is { n, by, queens, fixed, blocked }, and is changed in place. */
  constructor(layout, changed, tell) {
    this.layout = layout;
    this.#changed = changed;
    this.#tell = tell;
    const element = (this.element = this.#board.element);
    element.setAttribute("tabindex", 0);
    element.role = "application";
    element.ariaLabel = "The board. Arrows choose a square, Enter uses the tool, F fixes, B blocks, Delete removes.";
    element.addEventListener("keydown", (event) => this.#key(event));
    element.addEventListener("pointerdown", (event) => this.#press(event));
    element.addEventListener("pointermove", (event) => this.#drag(event));
    element.addEventListener("lostpointercapture", () => (this.#dragged = undefined));
  }

  draw(extras = this.extras) {
    this.extras = extras;
    this.#cursor = this.#onBoard(this.#cursor);
    this.#board.draw({ ...this.layout, ...extras, cursor: this.#cursor });
  }

  #onBoard(square) {
    return square.map((index) => Math.max(0, Math.min(this.layout.n - 1, index)));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    const tool = event.key === "Enter" || event.key === " " ? this.tool : TOOL_KEYS[event.key.toLowerCase()];
    if (!step && !tool) return;
    event.preventDefault();
    if (step) this.#cursor = this.#onBoard([this.#cursor[0] + step[0], this.#cursor[1] + step[1]]);
    this.#tell(`row ${this.#cursor[0]}, column ${this.#cursor[1]}`);
    if (tool) this.#use(tool, this.#cursor);
    else this.draw();
  }

  #press(event) {
    const square = this.#board.squareAt(event);
    if (event.button !== 0 || !same(square, this.#onBoard(square))) return;
    this.#cursor = square;
    this.#use(this.tool, square);
    if (this.tool === "move") {
      this.#dragged = turn(this.layout.by, square)[0];
      this.element.setPointerCapture(event.pointerId);
    }
  }

  #drag(event) {
    if (this.#dragged === undefined) return;
    const { by } = this.layout;
    const square = turn(by, [this.#dragged, turn(by, this.#onBoard(this.#board.squareAt(event)))[1]]);
    if (!same(square, this.#cursor)) this.#use("move", (this.#cursor = square));
  }

  #use(tool, square) {
    const { by, queens, fixed, blocked } = this.layout;
    const without = (squares) => squares.filter((other) => !same(other, square));
    const inLine = (other) => turn(by, other)[0] === turn(by, square)[0];
    const otherLines = (squares) => squares.filter((other) => !inLine(other));
    const moved = [...otherLines(queens), square];
    let change;
    if (tool === "move") {
      if (fixed.some(inLine)) return this.#tell("That line's queen is fixed; fix it again to free it.");
      if (among(blocked, square)) return this.#tell("That square is blocked.");
      change = { queens: moved };
    } else if (tool === "fix") {
      change = among(fixed, square)
        ? { fixed: without(fixed) }
        : { queens: moved, fixed: [...otherLines(fixed), square], blocked: without(blocked) };
    } else {
      const blocks = tool === "block" && !among(blocked, square);
      change = { queens: without(queens), fixed: without(fixed), blocked: blocks ? [...blocked, square] : without(blocked) };
    }
    Object.assign(this.layout, change);
    this.#changed();
  }
}
