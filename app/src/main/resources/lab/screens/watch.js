// One search, step by step. Any change to the settings runs it again, so the stage never shows another than they name.
import { saveAddress } from "../address.js";
import { algorithmPicker, withoutDefaults } from "../algorithms.js";
import { latestOnly } from "../api.js";
import { Chessboard } from "../chessboard.js";
import { el, grouped, row, status } from "../dom.js";
import { boardField, choice, field, form, seedFields, submitButton, valuesOf } from "../form.js";
import { panelsFor } from "../panels/choose.js";
import { Downloads } from "../stage/downloads.js";
import { frame, reveal, title, write } from "../stage/frame.js";
import { readingNote, showMessages } from "../stage/messages.js";
import { playbackOf, Player, position } from "../stage/player.js";
import { boardKey, sceneWithReasons } from "../stage/reasons.js";
import { attempt, Store } from "../stage/store.js";
import { H_DEFINED, standing, titleOf } from "../stage/words.js";
import { commandLine } from "../takeaway.js";
import { Timeline } from "../timeline.js";

/** @typedef {import("../types.js").Run} Run */
/** @typedef {{ run: Run, panels: import("../types.js").Panel[], key: string }} Loaded */

/**
 * @typedef {object} Watching
 * @property {import("../types.js").Fields} asked
 * @property {Loaded} [loaded] The answer to what was asked, once it has come.
 * @property {number} stepsLoaded
 * @property {string} note
 * @property {import("../types.js").Fault} [fault]
 * @property {number} [lane] If a successor was picked on the surface: its lane, beside the position.
 */

/** @typedef {Watching & import("../stage/player.js").Playback} State */

/**
 * @param {import("../types.js").Visit} visit
 * @returns {import("../types.js").Screen}
 */
export function watchScreen({ link, library, signal }) {
  const nextRun = latestOnly(signal);
  const store = new Store(/** @type {State} */ ({ asked: {}, stepsLoaded: 0, note: "", ...playbackOf(link, 2) }), draw);
  const player = new Player((change) => store.set("at" in change ? { ...change, lane: undefined } : change));
  const downloads = new Downloads((fault) => store.set({ fault }), signal);
  const board = new Chessboard();
  const [heading, command] = [title(), commandLine()];
  const [note, outcome, sentence, report] = ["note", "outcome", "sentence", "report"].map(status);
  const [about, key] = [el("p", { class: "about" }), el("p", { class: "hint" })];
  const beside = el("div", { class: "panels" });
  const subject = el("select", { "aria-label": "What to download" }, el("option", {}, "whole run"), el("option", {}, "this board"));

  const seed = seedFields(link.seed);
  const settings = form(
    () => (search({ at: 0, playing: true }), reveal(stage)),
    algorithmPicker(library, link, "backtracking"),
    field("n", "n", link.n ?? "8", { inputmode: "numeric" }),
    seed.box,
    note,
    boardField("from", "start board", link.from, "random"),
    boardField("puzzle", "puzzle", link.puzzle, "none"),
    field("max-steps", "most steps", link["max-steps"], { placeholder: grouped(library.limits.steps) }),
    choice("labels", "labels", ["numbers", "chess"], link.labels),
    row(submitButton("Run"), seed.again),
  );
  settings.addEventListener("change", (/** @type {Event} */ { target }) =>
    search(target === settings.elements.labels ? {} : { at: 0, playing: false }),
  );
  const stage = el(
    "section",
    { class: "stage watch" },
    el("div", { class: "top" }, el("div", {}, heading, about), outcome),
    el("div", { class: "content" }, el("div", { class: "main-board" }, el("div", { class: "easel" }, board.element), key), beside),
    el("div", { class: "dock" }, el("div", { class: "narration", tabindex: 0 }, sentence, report), player.element),
    el("div", { class: "foot" }, command, subject, ...downloads.buttons),
  );

  /** @param {Partial<State>} playback */
  function search(playback) {
    const running = nextRun();
    seed.fill();
    const asked = withoutDefaults(library, valuesOf(settings));
    store.set({ asked, loaded: undefined, last: undefined, lane: undefined, stepsLoaded: 0, note: "", fault: undefined, ...playback });
    attempt(
      async () => {
        /** @type {Run} */
        const run = await Timeline.load(asked, running, (/** @type {number} */ stepsLoaded) => store.set({ stepsLoaded }));
        const panels = await panelsFor(run, pick, running);
        const loaded = { run, panels, key: boardKey(run) };
        store.set({ loaded, last: run.last, note: readingNote(settings, asked, run), asked: { ...asked, n: String(run.n) } });
      },
      (fault) => store.set({ fault, playing: false }),
    );
  }

  /**
   * @param {number} index
   * @param {number} [lane]
   */
  function pick(index, lane) {
    player.seek(index);
    if (lane !== undefined) store.set({ lane });
  }

  /** @param {State} state */
  function draw(state) {
    const { asked, loaded, fault } = state;
    // The panels measure themselves, which costs a layout if anything else has been written first.
    const panels = loaded?.panels ?? [];
    if (beside.firstChild !== (panels[0]?.element ?? null)) beside.replaceChildren(...panels.map(({ element }) => element));
    for (const panel of panels) panel.show(position(state), state.lane);

    const view = loaded ? viewOf(loaded.run, position(state), state.lane) : undefined;
    const tone = view?.tone ?? "running";
    const name = loaded?.run.result.algorithm ?? asked.algorithm;
    const summary = library.algorithms.find((algorithm) => algorithm.name === name)?.summary;
    write(heading, loaded ? titleOf(loaded.run) : asked.algorithm);
    write(about, `${summary ? `${summary}. ` : ""}${H_DEFINED}`);
    write(outcome, view?.words ?? (fault ? "Not run" : "Searching…"));
    if (outcome.dataset.tone !== tone) outcome.dataset.tone = tone;
    write(sentence, view?.sentence ?? fault?.message ?? (state.stepsLoaded ? `${grouped(state.stepsLoaded)} steps so far` : ""));
    write(report, view?.report ?? "");
    write(command, loaded ? `${loaded.run.command} --trace${asked.labels === "chess" ? " --labels chess" : ""}` : "");
    write(key, loaded?.key ?? "");
    showMessages(settings, fault, state.note);
    player.draw(state);
    downloads.draw(loaded && (() => pictureOf(loaded.run, state)));

    board.draw(view && { ...view.scene, chess: asked.labels === "chess" });
    saveAddress("watch", asked, { at: loaded ? position(state) : undefined, lane: state.lane, speed: state.speed });
  }

  /**
   * @param {Run} run
   * @param {State} state
   */
  function pictureOf(run, state) {
    if (subject.selectedIndex === 0) return { name: titleOf(run), fields: state.asked };
    const name = `${titleOf(run)} ${state.lane === undefined ? "" : "successor at"} step ${run.trace[position(state)].step}`;
    return { name, board: board.element };
  }

  const element = frame([settings], stage);
  search({ lane: link.lane ? Number(link.lane) : undefined });
  return { element, leave: () => store.set({ playing: false }) };
}

/**
 * All that the stage says of one position, or of a successor beside it.
 * @param {Run} run
 * @param {number} index
 * @param {number} [lane]
 */
function viewOf(run, index, lane) {
  const beside = run.landscape?.rows.find((each) => each.index === index);
  if (lane !== undefined && beside?.boards[lane]) {
    const h = beside.heights[lane];
    const sentence = `a successor of the board at step ${grouped(run.trace[index].step)}, with h = ${h}; it is no step of the run`;
    return { scene: run.scene(beside.boards[lane]), words: `h = ${h}`, tone: "running", sentence, report: "" };
  }
  const report = index < run.last ? "" : `${run.traceCut ? "The trace is cut here; the run went on: " : ""}${run.report}`;
  const isEmptyInNameOnly = index === 0 && !run.hasHeights && !run.trace[0].placed && (run.fixed.length > 0 || run.last === 0);
  const sentence = isEmptyInNameOnly ? "start: the search has placed no queen yet" : run.trace[index].sentence;
  return { scene: sceneWithReasons(run, index), ...standing(run, index), sentence, report };
}
