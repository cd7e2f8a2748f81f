/** The league's chat. */
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { moment } from "./times.js";

/** @typedef {import("../types.js").Schemas["LeagueLine"]} Line */

const TEXT_LIMIT = 500;

export class Chat {
  /** The number of the last line shown. */
  last = 0;
  #lines = h("div", { class: "league-lines" });
  #empty = h("p", { class: "muted" }, t("Nothing said yet."));
  #log = h(
    "div",
    { class: "league-log", role: "log", "aria-label": t("Chat"), tabindex: 0 },
    this.#lines,
    this.#empty,
  );
  #text = h("input", {
    type: "text",
    "aria-label": t("Message"),
    placeholder: t("Message"),
    maxlength: TEXT_LIMIT,
    autocomplete: "off",
  });
  /** What is being sent. Sent again after a lost reply, it has the same key and is posted once. */
  #sending = { text: "", key: "" };
  #league;

  /**
   * @param {string} league its id
   * @param {() => unknown} onSent
   */
  constructor(league, onSent) {
    this.#league = league;
    const onsubmit = whileBusy(() => this.#send().then(onSent));
    this.element = h(
      "section",
      { class: "panel stack league-chat", "aria-label": t("Chat") },
      h("h2", null, t("Chat")),
      this.#log,
      h("form", { onsubmit }, this.#text, h("button", null, t("Send"))),
    );
  }

  /** @param {Line[]} lines */
  add(lines) {
    const fresh = lines.filter(({ n }) => n > this.last);
    for (const { n, name, text, at } of fresh) {
      this.last = n;
      const speaker = h("div", null, h("b", null, h("bdi", null, name)), " ", h("small", null, moment(at)));
      this.#lines.append(h("div", null, speaker, h("p", { dir: "auto" }, text)));
    }
    if (fresh.length === 0) return;
    this.#empty.remove();
    post(`/api/leagues/${this.#league}/read`, { line: this.last }).catch(() => {});
  }

  async #send() {
    const typed = this.#text.value;
    const text = typed.trim();
    if (!text) return;
    if (text !== this.#sending.text)
      this.#sending = { text, key: crypto.getRandomValues(new Uint32Array(2)).join("-") };
    await post(`/api/leagues/${this.#league}/chat`, this.#sending);
    this.#sending = { text: "", key: "" };
    // Keep whatever was typed while the message was on its way.
    this.#text.value = this.#text.value.replace(typed, "");
    this.#log.scrollTop = 0;
  }
}
