import { saveAddress } from "../address.js";
import { latestOnly, stream } from "../api.js";
import { card, el, grouped, hint, row, status } from "../dom.js";
import { attempt, boardField, check, errorLine, field, fields, form, stopButton, submitButton, valuesOf } from "../form.js";
import { commandLine, pictureButtons } from "../takeaway.js";

function time(seconds) {
  if (seconds < 1) return `${Math.round(seconds * 1000)} ms`;
  return seconds < 100 ? `${seconds.toFixed(seconds < 10 ? 1 : 0)} s` : `${(seconds / 60).toFixed(1)} min`;
}

export function countView({ state, library, signal }) {
  const nextRun = latestOnly(signal);
  const [total, progress, command] = [status("figure"), status("progress"), commandLine()];
  const bar = el("progress", { max: 1, "aria-label": "The share that is done" });
  const stop = stopButton(halt);
  let asked;

  const setup = form(
    run,
    fields(
      field("n", "n", state.n ?? 18, { inputmode: "numeric" }),
      boardField("puzzle", "puzzle", state.puzzle, "none"),
      el("div", { class: "field level" }, check("unique", "Turns and mirror images count as one", state.unique === "true"), errorLine()),
      submitButton("Count"),
      stop,
    ),
    hint(`The lab counts up to n = ${library.limits.countN}. The command line goes further, and can resume. A puzzle is far slower, and cannot tell its progress.`),
  );
  const downloads = pictureButtons("solution", () => ({ n: asked.n, puzzle: asked.puzzle, seed: 1 }), setup, signal);
  const sample = row(hint("One of the solutions:"), ...downloads);
  const results = card(total, bar, progress, row(command, sample));
  results.hidden = true;

  function halt() {
    nextRun();
    stop.disabled = true;
    if (!total.textContent) [progress.textContent, bar.value] = ["Stopped, so there is no count.", bar.value];
  }

  function show({ command: line, share, seconds, secondsLeft, count }) {
    if (line) {
      [command.textContent, total.textContent, progress.textContent, results.hidden] = [line, "", "Counting…", false];
      bar.removeAttribute("value");
      sample.hidden = true;
    } else if (count) {
      sample.hidden = count === "0";
      total.textContent = `${grouped(count)} ${count === "1" ? "solution" : "solutions"}`;
      [bar.value, progress.textContent] = [1, `Counted in ${time(seconds)}.`];
    } else {
      bar.value = share;
      progress.textContent = `${Math.floor(100 * share)}% in ${time(seconds)}${secondsLeft === null ? "" : `; about ${time(secondsLeft)} left`}`;
    }
  }

  function run() {
    const running = nextRun();
    const wanted = valuesOf(setup);
    saveAddress("count", wanted);
    attempt(setup, async () => {
      stop.disabled = false;
      try {
        for await (const answer of stream("count", wanted, running)) {
          asked = wanted;
          show(answer);
        }
      } finally {
        if (!running.aborted) halt();
      }
    });
  }

  if (state.n !== undefined || state.puzzle !== undefined) run();
  return [setup, results];
}
