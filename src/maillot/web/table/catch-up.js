/** Brings a player up to date at an online table, and tells the server how far they have got. */
import { h } from "../lib/dom.js";
import { ago } from "../lib/format.js";
import { t, tn } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";

/** @import { Notice } from "../race/live/notice.js" */
/** @import { Line, Schemas, Table } from "../types.js" */

export class CatchUp {
  /** @type {Table} */
  #table;
  /** @type {Notice | null} */
  #card = null;
  /** @type {Line[]} */
  #recap = [];
  #unread = 0;
  #notesRead = 0;
  #behindResults = false;
  #drawn = "";
  /** What the page has shown while nobody was looking. @type {Schemas["Seen"]} */
  #unseen = {};
  #sent = { played: 0, stages: 0, chat: 0, notes: 0 };

  /**
   * @param {Table} table
   * @param {AbortSignal} signal
   */
  constructor(table, signal) {
    this.#table = table;
    document.addEventListener("visibilitychange", () => this.shown({}), { signal });
  }

  /** @param {Table} table */
  set table(table) {
    this.#table = table;
    this.#draw();
  }

  /**
   * @param {Notice} card
   * @param {{recap: Line[], unread: number, afterResults: boolean}} news
   */
  welcome(card, { recap, unread, afterResults }) {
    this.#card = card;
    this.#recap = recap;
    this.#unread = unread;
    this.#behindResults = afterResults;
    this.#draw();
  }

  resultsRead() {
    this.#behindResults = false;
    this.#draw();
  }

  /** The player has moved on, so the recap has done its job. */
  forgetRecap() {
    this.#recap = [];
    this.#unread = 0;
    this.#draw();
  }

  /** Counts as seen once the page is in view. @param {Schemas["Seen"]} progress */
  shown(progress) {
    Object.assign(this.#unseen, progress);
    if (document.hidden) return;
    this.seen(this.#unseen);
    this.#unseen = {};
  }

  /** @param {Schemas["Seen"]} progress */
  seen(progress) {
    const { id, online, mine, host } = this.#table;
    const further = Object.entries(progress).filter(
      ([key, value]) => value > this.#sent[/** @type {keyof Schemas["Seen"]} */ (key)],
    );
    if (!online || further.length === 0 || !(mine.length > 0 || host || progress.notes)) return;
    Object.assign(this.#sent, Object.fromEntries(further));
    // A beacon outlives a closing page. If one is lost, the player is only told something twice.
    const body = new Blob([JSON.stringify(this.#sent)], { type: "application/json" });
    navigator.sendBeacon(`/api/tables/${id}/seen`, body);
  }

  #draw() {
    const notes = this.#table.notes.filter(({ n }) => n > this.#notesRead);
    const last = notes.at(-1)?.n ?? this.#notesRead;
    if (this.#table.status === "lobby") {
      if (notes.length === 0) return;
      toast(notes.map(({ text }) => text).join(" "), { action: { label: t("Got it"), run: () => {} } });
      this.#notesRead = last;
      return this.shown({ notes: last });
    }
    const recap = this.#recap;
    const unread = this.#unread;
    const words = notes.map(({ text, at }) =>
      h("p", null, h("b", null, text), " ", h("small", null, ago(at * 1000))),
    );
    if (unread > 0)
      words.push(
        h("p", null, tn("{n} new message is in the chat.", "{n} new messages are in the chat.", unread)),
      );
    const content = [
      recap.length > 0 && [
        h("h2", null, t("While you were away")),
        h(
          "ol",
          { class: "recap" },
          recap.map(({ text }) => h("li", null, text)),
        ),
      ],
      words.length > 0 && h("div", { class: "recap-notes" }, words),
    ];
    const isDue = recap.length + words.length > 0 && !this.#behindResults;
    // A card that is drawn again is read out again.
    const drawn = isDue ? `${recap.at(-1)?.move} ${notes.map(({ n }) => n)} ${this.#unread}` : "";
    if (!this.#card || drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#card.show(isDue ? content : null, () => {
      this.#notesRead = last;
      this.seen({ notes: last, played: recap.at(-1)?.move ?? 0 });
      this.forgetRecap();
    });
  }
}
