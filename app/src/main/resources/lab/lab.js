// Shows the view that the address names. Leaving a view aborts its signal, which stops all that it began.
import { readAddress } from "./address.js";
import { about } from "./api.js";
import { el } from "./dom.js";
import { toggleTheme } from "./theme.js";
import { boardView } from "./views/board.js";
import { countView } from "./views/count.js";
import { experimentView } from "./views/experiment.js";
import { raceView } from "./views/race.js";
import { watchView } from "./views/watch.js";

const VIEWS = new Map(
  Object.entries({ board: boardView, watch: watchView, race: raceView, experiment: experimentView, count: countView }),
);
const main = document.querySelector("main");
let visit = new AbortController();

function show(library) {
  visit.abort();
  visit = new AbortController();
  const { view, state } = readAddress();
  const name = VIEWS.has(view) ? view : "board";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash.split("?")[0] === `#${name}` ? "page" : null;
  }
  document.title = `${name} - queens lab`;
  main.replaceChildren(...VIEWS.get(name)({ state, library, signal: visit.signal }));
}

document.querySelector("#theme").addEventListener("click", toggleTheme);
try {
  const library = await about();
  addEventListener("hashchange", () => show(library));
  show(library);
} catch (error) {
  main.replaceChildren(el("p", { class: "error" }, error.message));
}
