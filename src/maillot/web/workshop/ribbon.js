/** The road as one strip, to pick, stretch and paint with a pointer. The road book does the same by keyboard. */

import { segmented } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { followDrag } from "./dragging.js";
import { lengthOf, painted, sectionAt, spans, withEndMoved } from "./road.js";
import { swatch } from "./swatch.js";
import { spaceWords, wordOf } from "./words.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Stretch } from "./road.js" */

// Translators: the tool that selects a section, where the others paint.
const PICK = t("Pick");

/**
 * @param {Game} game
 * @returns {Map<string, Partial<Stretch>>}
 */
function brushesOf(game) {
  /** @type {[string, Partial<Stretch>][]} */
  const brushes = Object.keys(game.terrains).map((terrain) => [wordOf(game, terrain), { terrain }]);
  if (game.section_keys.includes("cobbles")) {
    brushes.push([t("Cobbles"), { cobbles: true }], [t("Tarmac"), { cobbles: false }]);
  }
  return new Map([...brushes, [t("Narrow"), { width: 2 }], [t("Usual width"), { width: undefined }]]);
}

export class Ribbon {
  strip = h("div", { class: "ribbon", "aria-hidden": true });
  palette = h("div", { class: "palette" });
  #hint = h("small", { class: "palette-hint" });
  #brush = PICK;
  #draft;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    // What a finger touched is redrawn under it, so the strip itself must take the pointer.
    this.strip.addEventListener("pointerdown", (event) => {
      this.strip.setPointerCapture(event.pointerId);
      this.#begin(event);
    });
    draft.listen((reason) => {
      if (reason === "opened") this.#drawPalette();
      this.#drawStrip();
    });
    this.#drawPalette();
    this.#drawStrip();
  }

  #drawPalette() {
    const { game } = this.#draft;
    const brushes = [...brushesOf(game)].map(([value, paint]) => ({
      value,
      label: [swatch(game, paint), value],
    }));
    const choices = [{ value: PICK, label: PICK }, ...brushes];
    fill(
      this.palette,
      segmented(t("Brush"), choices, PICK, (brush) => this.#take(brush)),
      this.#hint,
    );
    this.#take(PICK);
  }

  /** @param {string} brush */
  #take(brush) {
    this.#brush = brush;
    this.strip.classList.toggle("painting", brush !== PICK);
    this.#rest();
  }

  #rest() {
    this.#hint.textContent =
      this.#brush === PICK
        ? t("Pick a section on the strip and drag its handles, or take a brush.")
        : t("Drag along the strip to paint it.");
  }

  #drawStrip() {
    const { road, game, selected } = this.#draft;
    const total = lengthOf(road);
    const { from, to } = spans(road)[selected];
    /** @type {(index: number, side: string) => HTMLElement | false} */
    const handle = (index, side) =>
      index >= 0 &&
      index < road.length - 1 &&
      h("span", { class: ["ribbon-handle", side], "data-end": index });
    fill(
      this.strip,
      road.map((section) => swatch(game, section, { "flex-grow": section.length })),
      h(
        "span",
        {
          class: "ribbon-choice",
          style: { left: `${(100 * (from - 1)) / total}%`, width: `${(100 * (to - from + 1)) / total}%` },
        },
        handle(selected - 1, "start"),
        handle(selected, "end"),
      ),
    );
  }

  /** @param {PointerEvent} start */
  #begin(start) {
    const draft = this.#draft;
    const { road, game } = draft;
    const total = lengthOf(road);
    const box = this.strip.getBoundingClientRect();
    const along = (/** @type {PointerEvent} */ { clientX }) => ((clientX - box.left) / box.width) * total;
    const spaceAt = (/** @type {PointerEvent} */ event) =>
      Math.min(Math.max(Math.ceil(along(event)), 1), total);
    const paint = brushesOf(game).get(this.#brush);
    const end = start.target instanceof HTMLElement ? start.target.dataset.end : undefined;

    /** @type {(event: PointerEvent, gesture: string) => void} */
    const onMove = (event, gesture) => {
      if (paint) {
        const [from, to] = [spaceAt(start), spaceAt(event)].sort((one, other) => one - other);
        const after = painted(road, { from, to }, paint, game.terrains);
        draft.edit({ road: after }, { gesture, selected: sectionAt(after, from) });
        this.#hint.textContent = t("{brush} from {from} to {to}: {length}.", {
          brush: this.#brush,
          from,
          to,
          length: spaceWords(game).count(to - from + 1),
        });
      } else if (end) {
        draft.edit(
          { road: withEndMoved(road, Number(end), Math.round(along(event) - along(start))) },
          { gesture },
        );
        this.#hint.textContent = spaceWords(game).count(draft.road[draft.selected].length);
      } else if (sectionAt(road, spaceAt(event)) !== draft.selected) {
        draft.select(sectionAt(road, spaceAt(event)));
      }
    };
    followDrag(start, onMove, () => this.#rest());
  }
}
