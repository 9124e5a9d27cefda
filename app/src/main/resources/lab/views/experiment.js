import { saveAddress } from "../address.js";
import { searchesOf, settingField } from "../algorithms.js";
import { latestOnly, stream } from "../api.js";
import { button, card, el, hint, row, status } from "../dom.js";
import { attempt, check, errorLine, field, fields, form, seedFields, stopButton, submitButton, valuesOf } from "../form.js";
import { commandLine, save } from "../takeaway.js";

const USUAL = { algorithm: "hill-climbing", n: "8", sideways: "0,1,10,100" };
const WORD_COLUMNS = ["algorithm", "settings"];

export function experimentView({ state, library, signal }) {
  const typed = state.algorithm === undefined ? { ...USUAL, ...state } : { ...state };
  const nextRun = latestOnly(signal);
  const searches = searchesOf(library);
  const settings = el("div", { class: "flat" });
  const [progress, command] = [status("progress"), commandLine()];
  const [table, chart] = [el("table"), el("img", { class: "chart", alt: "Charts of the table above" })];
  const seed = seedFields(typed.seed);
  const stop = stopButton(halt);
  let latest;

  const ticked = typed.algorithm.split(",").filter(Boolean);
  const names = new Set([...searches.map(({ name }) => name), ...ticked]);
  const boxes = [...names].map((name) => check("algorithm", name, ticked.includes(name), name));
  const setup = form(
    run,
    el("fieldset", { class: "field", onchange: () => showSettings(Object.assign(typed, { algorithm: "" }, valuesOf(setup))) }, el("legend", {}, "algorithms"), row(...boxes), errorLine()),
    fields(
      field("n", "n", typed.n),
      settings,
      field("trials", "trials", typed.trials, { placeholder: "default" }),
      field("time-limit", "seconds a row", typed["time-limit"] ?? 2),
      seed.box,
      submitButton("Run"),
      stop,
      seed.again,
    ),
    hint("n and the settings take lists and ranges, such as 4..12 or 0,100. A search that runs out of time is not tried at larger n."),
  );
  const saveChart = button("Download SVG", () => save("experiment.svg", "image/svg+xml", latest.chart));
  const results = card(
    progress,
    el("div", { class: "scroll", tabindex: 0 }, table),
    el("div", { class: "sideways" }, chart),
    row(command, button("Download CSV", () => save("experiment.csv", "text/csv", latest.csv)), saveChart),
  );
  results.hidden = true;

  function showSettings(values) {
    const chosen = searches.filter(({ name }) => values.algorithm?.split(",").includes(name));
    const byName = new Map(chosen.flatMap((algorithm) => algorithm.settings).map((setting) => [setting.name, setting]));
    settings.replaceChildren(...[...byName].map(([name, setting]) => settingField(setting, name, values[name], "default")));
  }

  function show(answer) {
    latest = answer;
    const [headings, ...rows] = answer.table;
    const cells = (tag, texts) => el("tr", {}, ...texts.map((text, i) => el(tag, { class: WORD_COLUMNS.includes(headings[i]) && "word" }, text)));
    table.replaceChildren(el("thead", {}, cells("th", headings)), el("tbody", {}, ...rows.map((texts) => cells("td", texts))));
    progress.textContent = (answer.complete ? "Finished." : `Running row ${rows.length} of ${answer.rows}…`) + (answer.note ? ` ${answer.note}` : "");
    command.textContent = answer.command;
    chart.hidden = saveChart.hidden = !answer.chart;
    URL.revokeObjectURL(chart.dataset.older);
    chart.dataset.older = chart.src;
    if (answer.chart) chart.src = URL.createObjectURL(new Blob([answer.chart], { type: "image/svg+xml" }));
    results.hidden = false;
  }

  function halt() {
    nextRun();
    stop.disabled = true;
    if (latest && !latest.complete) progress.textContent = "Stopped; these are the trials that had finished.";
  }

  function run() {
    const running = nextRun();
    seed.fill();
    saveAddress("experiment", valuesOf(setup));
    attempt(setup, async () => {
      stop.disabled = false;
      try {
        for await (const answer of stream("experiment", valuesOf(setup), running)) show(answer);
      } finally {
        if (!running.aborted) halt();
      }
    });
  }

  showSettings(typed);
  run();
  return [setup, results];
}
