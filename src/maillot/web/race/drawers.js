/** The boxes beside the board. A narrow screen shows one at a time, over the board, from a row of buttons. */
import { h, uniqueId } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

export class Drawers {
  /** @type {Map<HTMLElement, HTMLButtonElement>} */
  #buttons = new Map();

  side = h("aside", { class: "race-side", "aria-label": t("The state of the race"), tabindex: 0 });
  nav = h("div", { class: "race-nav" });

  /**
   * @param {string} name
   * @param {string} label
   */
  add(name, label) {
    const drawer = h("div", { class: "race-panel", id: uniqueId("drawer"), "data-drawer": name });
    const button = h(
      "button",
      {
        type: "button",
        class: "small",
        "data-drawer": name,
        "data-repeats": true,
        "aria-controls": drawer.id,
        "aria-expanded": false,
        onclick: () => this.open(drawer.classList.contains("open") ? null : drawer),
      },
      label,
    );
    this.#buttons.set(drawer, button);
    this.side.append(drawer);
    this.nav.append(button);
    return { drawer, button };
  }

  /** The name of the one that is open, if any. */
  get opened() {
    return [...this.#buttons.keys()].find((drawer) => drawer.classList.contains("open"))?.dataset.drawer;
  }

  /** @param {HTMLElement | null} chosen */
  open(chosen) {
    for (const [drawer, button] of this.#buttons) {
      drawer.classList.toggle("open", drawer === chosen);
      button.ariaExpanded = String(drawer === chosen);
    }
  }
}
