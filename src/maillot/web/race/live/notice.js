/** A card for whatever the table has to tell this player, such as what happened while they were away. */
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";

export class Notice {
  element = h("div", { class: "race-notice", role: "status" });

  /**
   * @param {import("../../lib/dom.js").Child} content null takes the card down
   * @param {() => unknown} [onRead]
   */
  show(content, onRead) {
    if (!content) return fill(this.element);
    const onclick = () => {
      fill(this.element);
      onRead?.();
    };
    fill(
      this.element,
      h("div", { class: "stack", tabindex: 0 }, content),
      h("button", { type: "button", class: "small primary", "aria-keyshortcuts": "G", onclick }, t("Got it")),
    );
  }
}
