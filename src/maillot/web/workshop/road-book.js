/** The sections in a list, as in a race's road book. The selected one opens into its form. */

import { fill, h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { followDrag } from "./dragging.js";
import { showFaults } from "./fields.js";
import { moved, spans } from "./road.js";
import { sectionForm } from "./section-form.js";
import { swatch } from "./swatch.js";
import { spaceWords, wordOf } from "./words.js";

/** @import { Draft } from "./draft.js" */
/** @import { Stretch } from "./road.js" */

const NEW_LENGTH = 5;

export class RoadBook {
  #list = h("ol", { class: "road-book bare", "aria-label": t("Sections") });
  #draft;
  /** @type {HTMLButtonElement[]} */
  #heads = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.element = h(
      "div",
      { class: "stack" },
      this.#list,
      h("button", { type: "button", onclick: () => this.#add() }, t("+ Add a section")),
    );
    draft.listen((reason) => {
      if (reason === "opened" || reason === "edited" || reason === "selected") this.#draw();
      else this.#label();
    });
    this.#draw();
  }

  /** Scrolls to the selected section. */
  reveal() {
    this.#heads[this.#draft.selected].closest("li")?.scrollIntoView({ block: "nearest" });
  }

  #draw() {
    const draft = this.#draft;
    const hadFocus = this.#list.contains(document.activeElement);
    this.#heads = draft.road.map((_, index) =>
      h("button", {
        type: "button",
        class: "section-head",
        "data-key": `section-${index}`,
        "aria-expanded": index === draft.selected,
        onclick: () => {
          draft.select(index);
          this.reveal();
        },
      }),
    );
    const rows = this.#heads.map((head, index) => {
      const grip = h("span", { class: "grip", "aria-hidden": true, title: t("Drag to move") });
      grip.addEventListener("pointerdown", (event) => this.#carry(event, index));
      return h("li", null, grip, head, index === draft.selected && sectionForm(draft));
    });
    refill(this.#list, rows);
    this.#label();
    // A button that has just been used may be gone or disabled.
    if (hadFocus && !this.#list.contains(document.activeElement)) this.#heads[draft.selected].focus();
  }

  /** Brings the words up to date without replacing any control. */
  #label() {
    const { road, game, faults } = this.#draft;
    for (const [index, { from, to }] of spans(road).entries()) {
      const section = road[index];
      const faulty = faults.some(({ place }) => place.startsWith(`road[${index}]`));
      fill(
        this.#heads[index],
        swatch(game, section),
        h("span", { class: "section-span" }, from === to ? from : `${from}–${to}`),
        h("span", null, h("b", null, wordOf(game, section.terrain)), " ", h("small", null, remarks(section))),
        faulty && h("span", { class: "tag red" }, t("Fault")),
        h("span", { class: "visually-hidden" }, spaceWords(game).count(section.length)),
        h("span", { class: "section-length", "aria-hidden": true }, section.length),
      );
    }
    showFaults(this.#list, faults);
  }

  #add() {
    const { road, game } = this.#draft;
    const terrain = Object.keys(game.terrains).find((name) => game.terrains[name] === 0) ?? road[0].terrain;
    this.#draft.edit({ road: [...road, { length: NEW_LENGTH, terrain }] }, { selected: road.length });
    this.#heads[road.length].focus();
    this.reveal();
  }

  /**
   * Shows where a dragged section would land, and moves it there when it is dropped.
   * @param {PointerEvent} start
   * @param {number} index
   */
  #carry(start, index) {
    const rows = [...this.#list.children];
    let landing = index;
    const onMove = (/** @type {PointerEvent} */ { clientY }) => {
      const under = rows.findIndex((row) => clientY < row.getBoundingClientRect().bottom);
      landing = under < 0 ? rows.length - 1 : under;
      for (const [at, row] of rows.entries()) {
        const side = landing < index ? "lands-before" : "lands-after";
        row.className = at === index ? "carried" : at === landing ? side : "";
      }
    };
    followDrag(start, onMove, () => {
      if (landing !== index) this.#draft.edit({ road: moved(this.#draft.road, index, landing) });
      this.#draft.select(landing);
    });
  }
}

/** @param {Stretch} section */
function remarks({ cobbles, dip, width, place, summit, sprint, check }) {
  return [
    summit && `▲ ${summit}`,
    place,
    sprint && t("sprint: {name}", { name: sprint }),
    check && t("check: {name}", { name: check }),
    cobbles && t("cobbles"),
    dip && t("dip"),
    width && t("{width} wide", { width }),
  ]
    .filter(Boolean)
    .join(" · ");
}
