// A canvas cannot use the style sheet's colours by name, so they are looked up, and again when the theme changes.
const NAMES = ["card", "ink", "grey", "rule", "light-square", "dark-square", "blue", "red", "orange", "green", "purple"];
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let known;

export function colours() {
  if (!known) {
    const probe = document.body.appendChild(document.createElement("span"));
    known = {};
    for (const name of NAMES) {
      probe.style.color = `var(--${name})`;
      known[name] = getComputedStyle(probe).color;
    }
    probe.remove();
  }
  return known;
}

export function toggleTheme() {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : prefersDark.matches;
  style.colorScheme = dark ? "light" : "dark";
  changed();
}

function changed() {
  known = undefined;
  dispatchEvent(new Event("themechange"));
}

prefersDark.addEventListener("change", changed);
