/** The time left for a move, before a bot makes it. */
import { h } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";

const HURRY_SECONDS = 10;

export class MoveClock {
  /** @type {number | null} */
  #deadline = null;

  element = h("span", { class: "tag race-clock", role: "timer", "aria-label": "Time left", hidden: true });

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.#draw(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {number | null} seconds left now, or null to stop */
  set(seconds) {
    this.#deadline = seconds === null ? null : Date.now() + seconds * 1000;
    this.#draw();
  }

  #draw() {
    this.element.hidden = this.#deadline === null;
    if (this.#deadline === null) return;
    const left = Math.max(0, (this.#deadline - Date.now()) / 1000);
    this.element.textContent = duration(left);
    this.element.classList.toggle("red", left <= HURRY_SECONDS);
  }
}
