/** The time left for a move, before a bot makes it. */
import { h } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { t, tn } from "../../lib/i18n.js";

const HURRY_SECONDS = 10;
const DAY_SECONDS = 86_400;

export class MoveClock {
  /** @type {number | null} */
  #deadline = null;

  element = h("span", { class: "tag race-clock", role: "timer", "aria-label": t("Time left"), hidden: true });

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
    this.element.textContent =
      left < 2 * DAY_SECONDS ? duration(left) : tn("{n} day", "{n} days", Math.round(left / DAY_SECONDS));
    this.element.classList.toggle("red", left <= HURRY_SECONDS);
  }
}
