// Fields, and the messages beside them. A refusal never changes what was typed.
import { Refusal } from "./api.js";
import { button, el } from "./dom.js";

let fieldsMade = 0;

export function field(name, label, value = "", { wide = false, tag = "input", ...attributes } = {}) {
  const input = el(tag, { name, autocomplete: "off", spellcheck: "false", ...attributes });
  input.value = value;
  return labelled(input, label, wide);
}

/** For a board or a puzzle: it keeps the line ends of pasted text, and Enter still submits. */
export function boardField(name, label, value, placeholder) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  return field(name, label, value, { tag: "textarea", rows: 1, wide: true, placeholder, onkeydown });
}

/** A button that is live only during a run. It hands the focus back, as a disabled one would drop it. */
export function stopButton(halt) {
  const stop = button("Stop", () => {
    stop.form.querySelector(".main").focus();
    halt();
  }, { disabled: true });
  return stop;
}

export function choice(name, label, options, value) {
  const select = el("select", { name }, ...options.map((option) => el("option", {}, option)));
  // A link may name what the list lacks; the server then says so.
  if (value && !options.includes(value)) select.append(el("option", {}, value));
  select.value = value || options[0];
  return labelled(select, label);
}

export function check(name, label, checked, value = "true") {
  return el("label", { class: "check" }, el("input", { type: "checkbox", name, value, checked }), label);
}

export const errorLine = () => el("span", { class: "error", role: "alert" });

/** The seed's field, and a button that draws another and runs again. */
export function seedFields(seed) {
  const fresh = () => Math.floor(Math.random() * 1e6);
  const box = field("seed", "seed", seed ?? fresh());
  const input = box.querySelector("input");
  const fill = () => (input.value ||= fresh());
  const again = button("New seed", () => {
    input.value = fresh();
    input.form.requestSubmit();
  });
  return { box, again, fill };
}

export function form(onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit();
  };
  return el("form", { class: "card stack", onsubmit: submit }, ...children, el("p", { class: "error general", role: "alert" }));
}

export const fields = (...children) => el("div", { class: "fields" }, ...children);
export const submitButton = (label) => el("button", { class: "main" }, label);

/** What a form holds; boxes of one name are joined by commas. */
export function valuesOf(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join(",")]));
}

/** Does some work, and shows any refusal beside its field. `prefix` is tried first on the field's name. */
export async function attempt(form, work, prefix = () => "") {
  for (const message of form.querySelectorAll(".error")) message.textContent = "";
  for (const input of form.elements) input.ariaInvalid = null;
  try {
    await work();
  } catch (error) {
    if (error.name === "AbortError") return;
    if (!(error instanceof Refusal)) throw error;
    const named = (name) => [...form.elements].find((input) => input.name === name && input.closest(".field"));
    const input = named(prefix() + error.field) ?? named(error.field);
    if (input) input.ariaInvalid = "true";
    (input?.closest(".field").querySelector(".error") ?? form.querySelector(".general")).textContent = error.message;
  }
}

function labelled(input, label, wide) {
  input.id = `field-${++fieldsMade}`;
  input.setAttribute("aria-describedby", `${input.id}-error`);
  return el(
    "div",
    { class: wide ? "field wide" : "field" },
    el("label", { for: input.id }, label),
    input,
    el("span", { class: "error", id: `${input.id}-error`, role: "alert" }),
  );
}
