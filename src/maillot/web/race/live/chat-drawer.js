/** The table's chat beside the race and its results, with a count of the lines not read yet. */
/** @import { TableChat } from "../../table/chat.js" */
/** @import { Drawers } from "../drawers.js" */
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";

/**
 * @param {Drawers} drawers
 * @param {TableChat} chat
 */
export function addChatDrawer(drawers, chat) {
  const { drawer, button } = drawers.add("chat", t("Chat"));
  const count = h("span", { class: "tag yellow", role: "img" });
  function draw() {
    count.hidden = chat.unread === 0;
    count.textContent = `${chat.unread}`;
    count.ariaLabel = tn("{n} new", "{n} new", chat.unread);
  }
  drawer.append(chat);
  button.append(count);
  chat.addEventListener("unread", draw);
  draw();
}
