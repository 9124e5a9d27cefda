// Play, pause, step, scrub and speed, over the positions from 0 to a last one.
import { button, el, row } from "./dom.js";

const SPEEDS = [0.5, 1, 2, 5, 20, 100, 1000, 10000];

export class Player {
  at = 0;
  #last = 0;
  #frame;
  #show;
  #settle;
  #settling;
  #play = button("Play", () => (this.#frame ? this.pause() : this.play()), { class: "main play" });
  #scrubber = el("input", { type: "range", min: 0, "aria-label": "Position in the run" });
  #speed = el("select", { "aria-label": "Speed" }, ...SPEEDS.map((value) => el("option", { value }, `${value} a second`)));

  /** `show` gets every position; `settle` is called soon after the position or the speed changes. */
  constructor(speed, show, settle, signal) {
    this.#show = show;
    this.#settle = settle;
    this.#speed.value = SPEEDS.includes(Number(speed)) ? speed : 2;
    this.#speed.addEventListener("change", settle);
    this.#scrubber.addEventListener("input", () => this.seek(Number(this.#scrubber.value)));
    signal.addEventListener("abort", () => {
      this.pause();
      clearTimeout(this.#settling);
    });
    this.element = row(
      button("Start", () => this.seek(0)),
      button("Back", () => this.seek(this.at - 1)),
      this.#play,
      button("Step", () => this.seek(this.at + 1)),
      button("End", () => this.seek(this.#last)),
      this.#scrubber,
      this.#speed,
    );
  }

  get state() {
    return { at: this.at, speed: this.#speed.value };
  }

  load(last, at) {
    this.#last = this.#scrubber.max = last;
    this.seek(Math.floor(Number(at)) || 0);
  }

  seek(at) {
    this.pause();
    this.#move(at);
  }

  play() {
    let exact = this.at === this.#last ? 0 : this.at;
    let before;
    const tick = (now) => {
      exact += ((now - (before ?? now)) / 1000) * this.#speed.value;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      if (Math.floor(exact) !== this.at) this.#move(Math.floor(exact));
      if (this.at === this.#last) this.pause();
    };
    this.#play.textContent = "Pause";
    this.#frame = requestAnimationFrame(tick);
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
    this.#play.textContent = "Play";
  }

  #move(at) {
    this.at = this.#scrubber.value = Math.max(0, Math.min(this.#last, at));
    this.#show(this.at);
    // Browsers refuse to change the address many times a second.
    this.#settling ??= setTimeout(() => {
      this.#settling = undefined;
      this.#settle();
    }, 350);
  }
}
