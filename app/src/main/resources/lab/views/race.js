import { saveAddress } from "../address.js";
import { algorithmPicker } from "../algorithms.js";
import { latestOnly } from "../api.js";
import { Chessboard } from "../chessboard.js";
import { button, card, el, grouped, hint, row, status } from "../dom.js";
import { attempt, boardField, field, fields, form, seedFields, submitButton, valuesOf } from "../form.js";
import { Player } from "../player.js";
import { commandLine, pictureButtons } from "../takeaway.js";
import { Timeline } from "../timeline.js";

const USUAL = ["backtracking", "hill-climbing", "min-conflicts", "annealing"];
const LEAST = 2;

/** The fields of the second racer are 2.algorithm, 2.sideways, and so on. */
const prefixOf = (racer) => `${racer + 1}.`;

export function raceView({ state, library, signal }) {
  const nextRun = latestOnly(signal);
  const [loading, clock] = ["loading", "sentence"].map(status);
  const entries = el("div", { class: "lanes" });
  const track = el("div", { class: "lanes track" });
  const seed = seedFields(state.seed);
  const add = button("Add a racer", () => resize(entries.children.length + 1, {}));
  const remove = button("Remove one", () => resize(entries.children.length - 1, {}));
  let asked;
  let lanes = [];

  const save = () => saveAddress("race", { ...asked, ...player.state });
  const player = new Player(state.speed ?? 5, show, save, signal);
  const stage = el("div", { class: "stack", hidden: true }, card(player.element, clock), track);
  const setup = form(
    () => run(0, true),
    entries,
    fields(
      field("n", "n", state.n ?? 8, { inputmode: "numeric" }),
      boardField("from", "start board, which gives n", state.from, "random"),
      field("max-steps", "most steps", state["max-steps"], { placeholder: library.limits.steps }),
      seed.box,
      submitButton("Race"),
      seed.again,
      add,
      remove,
    ),
    hint("Searches that take a start board get the same one. The race is in steps, and some steps cost far more than others."),
    loading,
  );

  function resize(count, values) {
    while (entries.children.length > count) entries.lastChild.remove();
    for (let racer = entries.children.length; racer < count; racer++) {
      const picker = algorithmPicker(library, values, USUAL[racer], prefixOf(racer));
      entries.append(el("fieldset", {}, el("legend", {}, `Racer ${racer + 1}`), fields(picker)));
    }
    add.disabled = count === USUAL.length;
    remove.disabled = count === LEAST;
  }

  function orderFor(racer, values) {
    const own = Object.entries(values).map(([name, value]) => [name.replace(prefixOf(racer), ""), value]);
    return { ...Object.fromEntries(own.filter(([name]) => !name.includes("."))), race: true };
  }

  function lane(timeline, order) {
    const board = new Chessboard();
    const [standing, command] = [status("standing"), commandLine()];
    command.textContent = timeline.command;
    const downloads = pictureButtons(order.algorithm, () => order, setup, signal);
    const element = card(el("h2", {}, order.algorithm), board.element, standing, row(command), row(...downloads));
    return { timeline, board, standing, element };
  }

  function show(step) {
    clock.textContent = `step ${grouped(step)}`;
    for (const { timeline, board, standing } of lanes) {
      const index = timeline.indexOfStep(step);
      const scene = timeline.sceneAt(index);
      board.draw(scene);
      const soFar = timeline.hasHeights ? `h = ${timeline.trace[index].h}` : `${scene.queens.length} of ${timeline.n} placed`;
      standing.textContent = index === timeline.last ? placeOf(timeline) + timeline.report : soFar;
    }
  }

  function placeOf({ result }) {
    const ahead = lanes.filter(({ timeline: other }) => other.result.outcome === "solved" && other.result.steps < result.steps);
    return result.outcome === "solved" ? `${["First", "Second", "Third", "Fourth"][ahead.length]}: ` : "";
  }

  function run(at, plays) {
    const running = nextRun();
    seed.fill();
    const wanted = valuesOf(setup);
    const count = entries.children.length;
    const loaded = [];
    player.pause();
    const work = async () => {
      try {
        loading.textContent = "Searching…";
        while (loaded.length < count) {
          const order = orderFor(loaded.length, wanted);
          loaded.push(lane(await Timeline.load(order, running), order));
        }
      } finally {
        if (!running.aborted) loading.textContent = "";
      }
      [asked, lanes] = [wanted, loaded];
      track.replaceChildren(...lanes.map(({ element }) => element));
      stage.hidden = false;
      player.load(Math.max(...lanes.map(({ timeline }) => timeline.trace.at(-1).step)), at);
      save();
      if (plays) player.play();
    };
    attempt(setup, work, () => prefixOf(loaded.length));
  }

  const named = USUAL.filter((_, racer) => state[`${prefixOf(racer)}algorithm`]).length;
  resize(named ? Math.max(LEAST, named) : 3, state);
  run(state.at, false);
  return [setup, stage];
}
