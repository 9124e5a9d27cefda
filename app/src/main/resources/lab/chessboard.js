// Draws a board as SVG. A square is [row, column] as shown, and is 100 units wide.
import { shape } from "./dom.js";

const PEARLS = [[16, 21], [35, 12], [50, 7], [65, 12], [84, 21]];
const CROWN =
  "M28 70L17 30L35 49L36 20L46 45L50 14L54 45L64 20L65 49L83 30L72 70ZM27 74H73L77 85H23Z" +
  PEARLS.map(([x, y]) => `M${x} ${y}a5 5 0 1 1 0 10a5 5 0 1 1 0-10Z`).join("");
const FRAME = "M1 1H99V99H1ZM6 6V94H94V6Z";
const SQUARE = "M3 3H97V97H3Z";

export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const among = (squares, square) => squares.some((other) => same(other, square));

/** Between a square as held, [line, place], and as shown. */
export const turn = (by, [a, b]) => (by === "columns" ? [b, a] : [a, b]);

export const queensOf = (by, places) => [...places].flatMap((place, line) => (place < 0 ? [] : [turn(by, [line, place])]));

export class Chessboard {
  element = shape("svg", { class: "board", role: "img" });
  #n = 0;
  #pieces = shape("g");

  draw({ n, queens, fixed = [], blocked = [], successors, attacks = true, changed, move, cursor }) {
    if (n !== this.#n) this.#lay(n);
    const free = queens.filter((square) => !among(fixed, square));
    this.#pieces.replaceChildren(
      ...blocked.map((square) => on(square, "blocked", `${SQUARE}M15 15L85 85M85 15L15 85`)),
      ...(changed ? [on(changed, "changed", SQUARE)] : []),
      shape("path", { class: "attack", d: attacks ? attackLines([...fixed, ...free]) : "" }),
      ...(successors ? numbers(successors) : []),
      ...(move ? [arrow(...move)] : []),
      ...free.map((square) => on(square, "queen", CROWN)),
      ...fixed.map((square) => on(square, "fixed", FRAME + CROWN)),
      ...(cursor ? [on(cursor, "cursor", SQUARE)] : []),
    );
    if (!cursor) this.element.ariaLabel = `A board of size ${n} with ${queens.length} queens`;
  }

  /** The square under the pointer, which may be off the board. */
  squareAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.element.getScreenCTM().inverse());
    return [Math.floor(y / 100), Math.floor(x / 100)];
  }

  #lay(n) {
    this.#n = n;
    const side = 100 * n;
    const margin = side / 18;
    const parts = [shape("rect", { class: "light", width: side, height: side })];
    let stripes = "";
    for (let line = 0; line < n; line++) {
      // Stripes that cross cancel, which makes the chequers.
      if (line % 2) stripes += `M0 ${100 * line}h${side}v100H0ZM${100 * line} 0v${side}h100V0Z`;
      if (n > 16 && line % 5) continue;
      const label = (x, y) => shape("text", { class: "coordinate", x, y, "font-size": 0.6 * margin }, line);
      parts.push(label(-margin / 2, 100 * line + 50), label(100 * line + 50, side + margin / 2));
    }
    this.element.setAttribute("viewBox", `${-margin} ${-margin / 4} ${side + margin} ${side + 1.25 * margin}`);
    this.element.replaceChildren(...parts, shape("path", { class: "dark", d: stripes }), this.#pieces);
  }
}

function on([row, column], kind, d) {
  return shape("path", { class: kind, d, transform: `translate(${100 * column} ${100 * row})`, "data-square": `${row}.${column}` });
}

function numbers(table) {
  const best = Math.min(...table.flat().filter((h) => h !== null));
  return table.flatMap((cells, row) =>
    cells.flatMap((h, column) => {
      if (h === null) return [];
      const place = { x: 100 * column + 50, y: 100 * row + 50, "font-size": 38 };
      const text = shape("text", { class: h === best ? "successor best" : "successor", ...place }, h);
      return h === best ? [on([row, column], "best", SQUARE), text] : [text];
    }),
  );
}

function attackLines(queens) {
  let lines = "";
  queens.forEach(([row, column], i) => {
    for (const [otherRow, otherColumn] of queens.slice(i + 1)) {
      const [down, across] = [otherRow - row, otherColumn - column];
      if (!down || !across || Math.abs(down) === Math.abs(across)) {
        lines += `M${100 * column + 50} ${100 * row + 50}l${100 * across} ${100 * down}`;
      }
    }
  });
  return lines;
}

function arrow(from, to) {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const length = 100 * Math.hypot(down, across) - 45;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  const transform = `translate(${100 * from[1] + 50} ${100 * from[0] + 50}) rotate(${degrees})`;
  return shape("path", { class: "move", d: `M0 0H${length}m-20-20l20 20l-20 20`, transform });
}
