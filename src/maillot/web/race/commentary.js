/** The announcer's lines as they come, and the full log of the stage. */
/** @import { Line, Table } from "../types.js" */
import { openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { ruleLink } from "../pages/rule-dialog.js";

const ON_SHOW = 30;

export class Commentary {
  /** @type {Line[]} */
  #lines = [];
  #table;
  #feed = h("div", { class: "race-feed-lines", role: "log", "aria-label": t("Commentary"), tabindex: 0 });
  #list = h("div");

  element = h(
    "section",
    { class: "race-feed", "aria-label": t("Race radio") },
    h("h2", { class: "race-heading" }, t("Race radio")),
    h(
      "button",
      { type: "button", class: "small quiet", "aria-keyshortcuts": "L", onclick: () => this.#openLog() },
      t("Full log"),
    ),
    this.#feed,
  );

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#feed.append(this.#list);
  }

  /** Replaces all lines, without reading them out. @param {Line[]} lines */
  reset(lines) {
    this.#lines = [];
    this.#feed.ariaLive = "off";
    fill(this.#list);
    this.#add(lines.filter(({ stage }) => stage === lines[lines.length - 1].stage));
  }

  /** A stage may open with a choice, before anything is said of it. @param {number} stage */
  forgetBefore(stage) {
    if (this.#lines.some((line) => line.stage < stage)) this.reset([]);
  }

  /** @param {Line[]} lines */
  tell(lines) {
    if (lines.length === 0) return;
    if (lines[0].stage !== this.#lines.at(-1)?.stage) this.reset([]);
    this.#feed.ariaLive = "polite";
    this.#add(lines);
  }

  /** @param {Line[]} lines */
  #add(lines) {
    this.#lines.push(...lines);
    const told = lines.filter((line) => line.level > 0).slice(-ON_SHOW);
    this.#list.append(...told.map((line) => h("p", { "data-level": line.level }, this.#words(line))));
    while (this.#list.childElementCount > ON_SHOW) this.#list.firstElementChild?.remove();
  }

  /** @param {Line} line */
  #words({ text, rule }) {
    return [text, " ", rule && ruleLink(this.#table, rule)];
  }

  #openLog() {
    const rows = this.#lines.map((line) =>
      h(
        "li",
        { "data-level": line.level },
        h(
          "a",
          { href: `/table/${this.#table.id}/replay?move=${line.move}`, class: "muted" },
          t("Move {move}", { move: line.move }),
        ),
        h("span", null, this.#words(line)),
      ),
    );
    const log = h("ol", { class: "bare race-log" }, rows.reverse());
    openDialog(
      t("Full log, latest first"),
      rows.length > 0 ? log : h("p", null, t("Nothing has happened yet.")),
    );
  }
}
