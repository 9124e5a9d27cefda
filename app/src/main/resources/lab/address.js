// The address holds the whole state, as #view?name=value&...

let shown;

export function readAddress() {
  shown = location.hash;
  const [, view, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { view, state: Object.fromEntries(new URLSearchParams(query)) };
}

export function addressOf(view, state) {
  const given = Object.entries(state).filter(([, value]) => value !== "" && value != null);
  return `#${view}?${new URLSearchParams(given)}`;
}

/** Also points the view's tab here, so that coming back to it finds it as it was left. */
export function saveAddress(view, state) {
  const address = addressOf(view, state);
  // The address changes a moment before its event comes; a late save must not undo that.
  if (location.hash === shown) {
    history.replaceState(null, "", address);
    shown = location.hash;
  }
  document.querySelector(`nav a[href^="#${view}"]`).href = address;
}
