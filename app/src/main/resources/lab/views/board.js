import { addressOf, saveAddress } from "../address.js";
import { ask, latestOnly, Refusal } from "../api.js";
import { queensOf } from "../chessboard.js";
import { button, card, el, grouped, hint, row, status } from "../dom.js";
import { Editor } from "../editor.js";
import { attempt, check, choice, field, fields, form, submitButton, valuesOf } from "../form.js";
import { commandLine, pictureButtons } from "../takeaway.js";
import { Timeline } from "../timeline.js";

const PRESETS = { "Textbook, h = 17": "43254323", "Textbook, h = 1": "16257483" };
const TOOLS = { move: "Move", fix: "Fix", block: "Block", remove: "Remove" };
const LARGEST_NUMBERED = 32;

const pack = (squares) => squares.map((square) => square.join(".")).join("_");
const unpack = (text = "") => (text.match(/\d+\.\d+/g) ?? []).map((square) => square.split(".").map(Number));

export function boardView({ state, library, signal }) {
  const layout = { n: 8, by: "rows", queens: [], fixed: [], blocked: [] };
  const [nextDescription, nextQuestion] = [latestOnly(signal), latestOnly(signal)];
  const [height, verdict, notes, answer, place] = ["figure", "verdict", "notes hint", "answer", "hint"].map(status);
  const command = commandLine();
  const watchLink = el("a", {}, "Watch a search from here");
  const editor = new Editor(layout, changed, (text) => (place.textContent = text));
  const stop = button("Stop", () => question(async () => "Stopped, so there is no answer."), { hidden: true });

  const setup = form(
    () => reset(false),
    fields(
      field("n", "n", state.n ?? 8, { inputmode: "numeric" }),
      choice("by", "one queen in each of the", ["rows", "columns"], state.by),
      submitButton("Random board"),
      button("Empty board", () => reset(true)),
    ),
    row(...Object.entries(PRESETS).map(([name, text]) => button(name, () => read(text)))),
  );
  const paste = form(
    () => read(valuesOf(paste).text),
    field("text", "Paste a board or a puzzle, in any notation", "", { tag: "textarea", rows: 2, placeholder: "[1, 3, 0, 2]" }),
    row(submitButton("Read"), notes),
  );
  const options = form(
    () => {},
    height,
    verdict,
    row(check("attacks", "Attack lines", state.attacks !== "false"), check("successors", "Successors' h", state.successors !== "false")),
    row(button("Complete", complete), button("Count completions", count), stop, watchLink),
    answer,
  );
  options.addEventListener("change", describe);
  setup.elements.by.addEventListener("change", () => load({ by: setup.elements.by.value }));

  const shown = () => ({ attacks: options.elements.attacks.checked, successors: options.elements.successors.checked });
  const packed = () => ({ ...layout, queens: pack(layout.queens), fixed: pack(layout.fixed), blocked: pack(layout.blocked) });
  const numbered = () => shown().successors && layout.n <= LARGEST_NUMBERED;

  function load(change) {
    Object.assign(layout, change);
    setup.elements.n.value = layout.n;
    setup.elements.by.value = layout.by;
    changed();
  }

  function changed() {
    nextQuestion();
    stop.hidden = true;
    answer.textContent = notes.textContent = "";
    editor.draw({ attacks: shown().attacks });
    describe();
  }

  function describe() {
    attempt(options, async () => {
      const found = await ask("board", packed(), nextDescription());
      saveAddress("board", { ...packed(), ...shown() });
      editor.draw({ attacks: shown().attacks, successors: numbered() && found.successors });
      height.textContent = `h = ${found.attackingPairs}`;
      verdict.textContent = verdictOn(found);
      command.textContent = found.command;
      const isPuzzle = layout.fixed.length || layout.blocked.length || !found.board;
      const search = isPuzzle ? { algorithm: "backtracking", puzzle: found.puzzle } : { algorithm: "hill-climbing", from: found.board };
      watchLink.href = addressOf("watch", { n: layout.n, ...search });
    });
  }

  function verdictOn({ solution, attackingPairs: h, successors }) {
    if (solution) return "A solution.";
    if (!successors) return `${layout.queens.length} of ${layout.n} queens. Successors need one queen in each of the ${layout.by}.`;
    if (h === 0) return "No queen attacks another, but one stands on a blocked square.";
    const best = Math.min(...successors.flat().filter((each) => each !== null));
    return best < h ? `The best successor has h = ${best}.` : "No successor is better: a local minimum.";
  }

  function checkedSize(text) {
    if (!/^\s*\d+\s*$/.test(text) || text < 1 || text > library.limits.n) {
      throw new Refusal(`n is '${text}'; expected a whole number from 1 to ${library.limits.n}`, "n");
    }
    return Number(text);
  }

  function reset(empty) {
    attempt(setup, async () => {
      const n = checkedSize(setup.elements.n.value);
      const places = Array.from({ length: empty ? 0 : n }, () => Math.floor(Math.random() * n));
      load({ n, queens: queensOf(layout.by, places), fixed: [], blocked: [] });
    });
  }

  function read(text) {
    attempt(paste, async () => {
      const { notation, notes: remarks, ...found } = await ask("read", { text, n: setup.elements.n.value }, nextDescription());
      load(found);
      if (text === valuesOf(paste).text) notes.textContent = [`Read as ${notation}`, ...remarks].join("; ");
    });
  }

  /** Asks about the fixed queens and the blocked squares; `work` returns the answer in words. */
  function question(work) {
    const asking = nextQuestion();
    attempt(options, async () => {
      [answer.textContent, stop.hidden] = ["Searching…", false];
      let words = "";
      try {
        words = await work((await ask("board", packed(), asking)).puzzle, asking);
      } finally {
        if (!asking.aborted) [answer.textContent, stop.hidden] = [words, true];
      }
    });
  }

  function complete() {
    question(async (puzzle, asking) => {
      const { result, report } = await Timeline.load({ puzzle, algorithm: "exact-cover" }, asking);
      if (result.outcome === "no-solution") return "No solution keeps these fixed queens and avoids these squares.";
      if (result.outcome !== "solved") return report;
      layout.queens = queensOf("rows", result.board);
      describe();
      return "Completed, around the fixed queens and the blocked squares.";
    });
  }

  function count() {
    question(async (puzzle, asking) => {
      const { count } = await ask("count", { puzzle }, asking);
      return `${grouped(count)} ${count === "1" ? "completion" : "completions"} of the fixed queens and the blocked squares.`;
    });
  }

  const tools = Object.entries(TOOLS).map(([tool, label]) =>
    button(label, ({ target }) => {
      editor.tool = tool;
      for (const each of tools) each.ariaPressed = each === target;
    }, { "aria-pressed": String(tool === editor.tool) }),
  );

  if (state.n === undefined) {
    read(Object.values(PRESETS)[0]);
  } else {
    attempt(setup, async () => {
      const n = checkedSize(state.n);
      const onBoard = (text) => unpack(text).filter((square) => Math.max(...square) < n);
      const [queens, fixed, blocked] = [state.queens, state.fixed, state.blocked].map(onBoard);
      load({ n, by: state.by ?? "rows", queens, fixed, blocked });
    });
  }
  return [
    el(
      "div",
      { class: "split roomy" },
      card(row(...tools, place), editor.element),
      el(
        "div",
        { class: "stack" },
        options,
        setup,
        paste,
        card(
          row(command, ...pictureButtons("board", () => ({ of: "board", ...packed(), successors: numbered() }), options, signal)),
          hint("Drag a queen along its line, or click its new square. By keyboard: Tab to the board, choose a square with the arrows, then Enter for the tool, F to fix, B to block or Delete to remove."),
        ),
      ),
    ),
  ];
}
