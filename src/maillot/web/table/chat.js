/** Table talk, for players and spectators. */
import { teamBadge } from "../board/art.js";
import { NAME_LIMIT } from "../lib/controls.js";
import { fill, h, loadStyles } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { locale, t } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { command } from "./commands.js";

/** @import { Chat, Table } from "../types.js" */

loadStyles(import.meta.resolve("./table.css"));

const TEXT_LIMIT = 500;
const CLOCK = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

export class TableChat extends HTMLElement {
  #lines = h("div");
  #log = h("div", { class: "chat-log", role: "log", "aria-label": t("Chat"), tabindex: 0 }, this.#lines);
  #name = textBox(t("Your name"), NAME_LIMIT, load("spectator", ""));
  #text = textBox(t("Message"), TEXT_LIMIT, "");
  #last = -1;
  /** @type {Table | undefined} */
  #table;

  connectedCallback() {
    if (this.hasChildNodes()) return;
    const form = h(
      "form",
      { onsubmit: whileBusy(() => this.#send()) },
      this.#name,
      this.#text,
      h("button", null, t("Send")),
    );
    fill(this, this.#log, form);
  }

  /** @param {Table} table */
  set table(table) {
    this.#table = table;
    this.#name.hidden = table.mine.length > 0;
  }

  /** Everything said so far. Lines already shown stay, so that none is read out twice. @param {Chat[]} messages */
  set messages(messages) {
    for (const message of messages) this.add(message);
  }

  /** @param {Chat} message */
  add({ n, seat, name, text, at }) {
    if (n <= this.#last) return;
    this.#last = n;
    const speaker =
      seat === null
        ? [h("b", null, name), h("small", null, t("watching"))]
        : [teamBadge(seat), h("b", null, name)];
    this.#lines.append(
      h(
        "div",
        { class: "chat-line" },
        h("div", null, speaker, h("small", null, CLOCK.format(at * 1000))),
        h("p", { dir: "auto" }, text),
      ),
    );
  }

  async #send() {
    const typed = this.#text.value;
    if (!typed.trim() || !this.#table) return;
    const name = (!this.#name.hidden && this.#name.value.trim()) || undefined;
    if (name) save("spectator", name);
    await command(this.#table, "chat", { text: typed.trim(), name });
    // Keep whatever was typed while the message was on its way.
    this.#text.value = this.#text.value.replace(typed, "");
    this.#log.scrollTop = 0;
  }
}

/**
 * @param {string} label
 * @param {number} maxlength
 * @param {string} value
 */
function textBox(label, maxlength, value) {
  return h("input", {
    type: "text",
    "aria-label": label,
    placeholder: label,
    maxlength,
    value,
    autocomplete: "off",
  });
}

customElements.define("table-chat", TableChat);
