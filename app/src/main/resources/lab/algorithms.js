// Fields for an algorithm and its settings, made from the library's list.
import { el } from "./dom.js";
import { choice, field } from "./form.js";

export const searchesOf = (library) => library.algorithms.filter((algorithm) => algorithm.solves);

export function settingField(setting, name, value, placeholder = setting.default) {
  return field(name, setting.name, value, { placeholder, title: `${setting.description}: ${setting.expected}` });
}

/** The fields' names begin with `prefix`, and their first values come from `state`. */
export function algorithmPicker(library, state, usual, prefix = "") {
  const searches = searchesOf(library);
  const names = searches.map((algorithm) => algorithm.name);
  const box = choice(`${prefix}algorithm`, "algorithm", names, state[`${prefix}algorithm`] ?? usual);
  const select = box.querySelector("select");
  const settings = el("div", { class: "flat" });
  const show = (values) => {
    const algorithm = searches.find(({ name }) => name === select.value);
    select.title = algorithm?.summary ?? "";
    settings.replaceChildren(
      ...(algorithm?.settings ?? []).map((setting) => settingField(setting, prefix + setting.name, values[prefix + setting.name])),
    );
  };
  select.addEventListener("change", () => show({}));
  show(state);
  return el("div", { class: "flat" }, box, settings);
}
