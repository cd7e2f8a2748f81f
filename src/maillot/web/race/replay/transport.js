/** The replay's controls: a stage, a slider along it, and buttons to step and play. */
import { select } from "../../lib/controls.js";
import { h, setAttributes } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";

/**
 * @typedef {object} Actions
 * @property {(move: number) => unknown} seek
 * @property {() => unknown} step
 * @property {() => unknown} toggle play or pause
 */

export class Transport {
  #move = 0;
  #slider = h("input", { type: "range", "aria-label": t("Move in this stage") });
  #count = h("span", { class: "race-replay-count" });
  #starts;
  #length;
  #stage;
  #back;
  #forward;
  #play;

  /**
   * @param {string[]} names of all the stages
   * @param {number[]} starts the move at which each stage ridden so far began
   * @param {number} length the game's moves
   * @param {Actions} actions
   */
  constructor(names, starts, length, { seek, step, toggle }) {
    this.#starts = starts;
    this.#length = length;
    const stages = starts.map((start, index) => ({
      value: String(start),
      label: `${index + 1}. ${names[index]}`,
    }));
    this.#stage = select(stages, "0", (start) => seek(Number(start)), {
      "aria-label": t("Stage"),
      hidden: starts.length === 1,
    });
    this.#back = button("‹", t("One move back"), "ArrowLeft", () => seek(Math.max(0, this.#move - 1)));
    this.#forward = button("›", t("One move on"), "ArrowRight", step);
    this.#play = h("button", {
      type: "button",
      class: "primary race-play",
      "aria-keyshortcuts": "P",
      "data-repeats": true,
      onclick: toggle,
    });
    this.#slider.addEventListener("input", () => seek(this.#slider.valueAsNumber));
    this.element = h(
      "div",
      { class: "race-transport" },
      h(
        "div",
        { class: "race-transport-row" },
        this.#back,
        this.#play,
        this.#forward,
        this.#stage,
        this.#count,
      ),
      this.#slider,
    );
  }

  /**
   * @param {number} move
   * @param {boolean} playing
   */
  show(move, playing) {
    this.#move = move;
    const stage = this.#starts.findLastIndex((start) => start <= move);
    const first = this.#starts[stage];
    // The move that ends a stage also begins the next, so the slider stops short of it.
    const last = (this.#starts[stage + 1] ?? this.#length + 1) - 1;
    this.#stage.value = String(first);
    setAttributes(this.#slider, { min: first, max: last, value: move });
    this.#count.textContent = t("Move {move} of {moves}", { move, moves: this.#length });
    this.#back.disabled = move === 0;
    this.#forward.disabled = this.#play.disabled = move === this.#length;
    this.#play.textContent = playing ? tc("replay", "Pause") : tc("replay", "Play");
  }
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {string} key
 * @param {() => unknown} onclick
 */
function button(sign, label, key, onclick) {
  return h(
    "button",
    {
      type: "button",
      class: "race-step",
      "aria-label": label,
      title: label,
      "data-repeats": true,
      "aria-keyshortcuts": key,
      onclick,
    },
    sign,
  );
}
