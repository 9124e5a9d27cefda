// A form's messages, each beside the field that it is about.

/**
 * @param {HTMLFormElement} form
 * @param {string | null | undefined} name
 */
function fieldNamed(form, name) {
  const input = [...form.querySelectorAll(".field [name]")].find((each) => each.getAttribute("name") === name);
  return { input, box: input?.closest(".field") };
}

/**
 * Pressing a button can change a field, by leaving it. Were its message to come or go then, the button would move from
 * under the pointer and lose the click. So while the pointer is down, each form's latest messages wait here.
 * @type {Map<HTMLFormElement, () => void> | undefined}
 */
let waiting;

addEventListener("mousedown", ({ target }) => {
  if (target instanceof HTMLButtonElement) waiting ??= new Map();
});
for (const release of ["mouseup", "keydown", "blur"]) {
  addEventListener(release, () =>
    setTimeout(() => {
      const due = waiting;
      waiting = undefined;
      due?.forEach((show) => show());
    }),
  );
}

/**
 * Shows a form's fault, if it has one, and its note.
 * @param {HTMLFormElement} form
 * @param {import("../types.js").Fault | undefined} fault
 * @param {string} [note]
 */
export function showMessages(form, fault, note = "") {
  if (waiting) return void waiting.set(form, () => showMessages(form, fault, note));
  const line = form.querySelector(".note");
  if (line && line.textContent !== note) line.textContent = note;
  showFault(form, fault);
}

/**
 * A fault that is new is brought into view, even if the settings were folded away.
 * @param {HTMLFormElement} form
 * @param {import("../types.js").Fault | undefined} fault
 */
function showFault(form, fault) {
  const { input, box } = fieldNamed(form, fault?.field);
  const place = fault && (box?.querySelector(".error") ?? form.querySelector(".general"));
  const isNew = place && place.textContent !== fault.message;
  for (const line of form.querySelectorAll(".error")) {
    if (line !== place && line.textContent) line.textContent = "";
  }
  for (const marked of form.querySelectorAll("[aria-invalid]")) {
    if (marked !== input) marked.removeAttribute("aria-invalid");
  }
  if (isNew) {
    place.textContent = fault.message;
    input?.setAttribute("aria-invalid", "true");
    form.closest("details")?.setAttribute("open", "");
    (box ?? place).scrollIntoView({ block: "nearest" });
  }
}

/**
 * All that a user should hear of how a puzzle was read: any change of n, and the reader's notes.
 * @param {HTMLFormElement} form
 * @param {import("../types.js").Fields} asked
 * @param {{ n: number, notes: string[] }} answer
 */
export function readingNote(form, asked, { n, notes }) {
  return [followSize(form, asked, n), ...notes.map((note) => `Note: ${note}.`)].join(" ").trim();
}

/**
 * A start board or a puzzle has a size of its own, which overrides the n that was typed. This puts that size in the field.
 * @param {HTMLFormElement} form
 * @param {import("../types.js").Fields} asked
 * @param {number} n
 * @returns {string} What to tell the user, if n changed.
 */
export function followSize(form, asked, n) {
  const typed = (asked.n ?? "").trim();
  if (typed === String(n) || !(asked.from?.trim() || asked.puzzle?.trim())) return "";
  /** @type {HTMLInputElement} */ (form.elements.namedItem("n")).value = String(n);
  return `n is now ${n}${typed ? `, not ${typed}` : ""}: that is the size of the ${asked.from?.trim() ? "start board" : "puzzle"}.`;
}
