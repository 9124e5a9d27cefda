// What a view hands over: its command line, and its files.
import { ask } from "./api.js";
import { button, el } from "./dom.js";
import { attempt } from "./form.js";

export const commandLine = () => el("code", { class: "command", "aria-label": "The same on the command line" });

export function save(name, type, content) {
  const url = URL.createObjectURL(new Blob([content], { type }));
  el("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Buttons that have the server draw what `fields()` describes. A refusal is shown in `form`. */
export function pictureButtons(name, fields, form, signal) {
  return Object.entries({ png: "image/png", svg: "image/svg+xml" }).map(([format, type]) =>
    button(`Download ${format.toUpperCase()}`, () =>
      attempt(form, async () => {
        const { base64 } = await ask("picture", { ...fields(), format }, signal);
        save(`${name}.${format}`, type, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
      }),
    ),
  );
}
