/** The table's chat beside the race, with a count of what came while it was shut. */
/** @import { TableChat } from "../../table/chat.js" */
/** @import { Drawers } from "../drawers.js" */
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";

export class ChatDrawer {
  #unread = 0;
  #count = h("span", { class: "tag yellow", hidden: true });
  #button;

  /**
   * @param {Drawers} drawers
   * @param {TableChat} chat
   */
  constructor(drawers, chat) {
    const { drawer, button } = drawers.add("chat", t("Chat"));
    drawer.append(chat);
    button.append(this.#count);
    button.addEventListener("click", () => this.#setUnread(0));
    this.#button = button;
  }

  heard() {
    if (this.#button.ariaExpanded !== "true") this.#setUnread(this.#unread + 1);
  }

  /** @param {number} unread */
  #setUnread(unread) {
    this.#unread = unread;
    this.#count.hidden = unread === 0;
    this.#count.textContent = tn("{n} new", "{n} new", unread);
  }
}
