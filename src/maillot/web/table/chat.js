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
const CALENDAR = new Intl.DateTimeFormat(locale, { dateStyle: "full" });

/** It fires "unread" when its count changes, and "read" with the number of the last line that has been in view. */
export class TableChat extends HTMLElement {
  #lines = h("div");
  #log = h("div", { class: "chat-log", role: "log", "aria-label": t("Chat"), tabindex: 0 }, this.#lines);
  #name = textBox(t("Your name"), NAME_LIMIT, load("spectator", ""));
  #text = textBox(t("Message"), TEXT_LIMIT, "");
  #last = 0;
  #day = "";
  /** The lines that have not been in view. @type {Map<number, HTMLElement>} */
  #unread = new Map();
  #isOpen = false;
  #watch = new IntersectionObserver((changes) => {
    this.#isOpen = changes.at(-1)?.isIntersecting ?? false;
    this.#look();
  });
  /** A message whose answer never came. Sent again under the same key, it is posted once. */
  #unanswered = { text: "", key: "" };
  #look = () => {
    if (this.#isOpen && !document.hidden && this.#unread.size > 0) {
      this.#unread.clear();
      this.dispatchEvent(new CustomEvent("read", { detail: this.#last }));
    }
    this.dispatchEvent(new Event("unread"));
  };
  /** @type {Table | undefined} */
  #table;

  connectedCallback() {
    this.#watch.observe(this.#log);
    document.addEventListener("visibilitychange", this.#look);
    if (this.hasChildNodes()) return;
    this.#lines.dataset.empty = t("Nothing said yet.");
    const form = h(
      "form",
      { onsubmit: whileBusy(() => this.#send()) },
      this.#name,
      this.#text,
      h("button", null, t("Send")),
    );
    fill(this, this.#log, form);
  }

  disconnectedCallback() {
    this.#isOpen = false;
    this.#watch.disconnect();
    document.removeEventListener("visibilitychange", this.#look);
  }

  get unread() {
    return this.#unread.size;
  }

  /** @param {Table} table */
  set table(table) {
    this.#table = table;
    this.#name.hidden = table.mine.length > 0;
  }

  /**
   * Everything said so far. Lines already shown stay, so that none is read out twice.
   * @param {Chat[]} messages
   * @param {number} read the number of the last line that this player has read
   */
  catchUp(messages, read) {
    for (const message of messages) this.#append(message);
    for (const n of this.#unread.keys()) if (n <= read) this.#unread.delete(n);
    const [first] = this.#unread.values();
    if (first) {
      this.#lines.querySelector(".chat-new")?.remove();
      first.before(h("p", { class: "chat-mark chat-new" }, t("New messages")));
    }
    this.#look();
  }

  /** @param {Chat} message */
  add(message) {
    this.#append(message);
    this.#look();
  }

  /** @param {Chat} message */
  #append({ n, seat, name, text, at }) {
    if (n <= this.#last) return;
    this.#last = n;
    const when = new Date(at * 1000);
    const day = CALENDAR.format(when);
    if (day !== this.#day) this.#lines.append(h("p", { class: "chat-mark" }, day));
    this.#day = day;
    const speaker =
      seat === null
        ? [h("b", null, name), h("small", null, t("watching"))]
        : [teamBadge(seat), h("b", null, name)];
    const time = h("small", null, h("time", { datetime: when.toISOString() }, CLOCK.format(when)));
    const line = h(
      "div",
      { class: "chat-line" },
      h("div", null, speaker, time),
      h("p", { dir: "auto" }, text),
    );
    this.#lines.append(line);
    if (seat === null || !this.#table?.mine.includes(seat)) this.#unread.set(n, line);
  }

  async #send() {
    const typed = this.#text.value;
    if (!typed.trim() || !this.#table) return;
    const name = (!this.#name.hidden && this.#name.value.trim()) || undefined;
    if (name) save("spectator", name);
    const text = typed.trim();
    if (text !== this.#unanswered.text)
      this.#unanswered = { text, key: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    await command(this.#table, "chat", { ...this.#unanswered, name });
    this.#unanswered = { text: "", key: "" };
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
