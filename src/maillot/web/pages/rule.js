/** The rulebook's data, and one rule as it is shown on the page and in a dialog. */

import { h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

loadStyles(import.meta.resolve("./rulebook.css"));

/** @typedef {import("../types.js").Schemas["Rule"]} Rule */
/** @typedef {import("../types.js").Schemas["Rulebook"]} Rulebook */

/** @type {Record<string, {label: string, tone: string, about: string}>} */
export const ORIGINS = {
  published: { label: t("Published"), tone: "green", about: t("Stated in the game's surviving rules.") },
  reading: {
    label: t("Our reading"),
    tone: "blue",
    about: t("How we read a published rule that is unclear."),
  },
  house: { label: t("House rule"), tone: "red", about: t("Ours, where the surviving rules are silent.") },
};

/** @param {Rule["origin"]} origin */
export function originTag(origin) {
  return h("span", { class: ["tag", ORIGINS[origin].tone] }, ORIGINS[origin].label);
}

/** @param {Rulebook} book */
export const rulesOf = (book) => book.sections.flatMap((section) => section.rules);

const PROSE_TAGS = new Set("p em strong code ul ol li table thead tbody tr th td".split(" "));
const RULE_ID = /\b([A-Z]\d+)\b/;

/**
 * Returns a function that turns the book's HTML into elements, with links where it names a rule.
 * Only a short list of tags is rebuilt, since a rule set can put a player's words in the book.
 * @param {Rulebook} book
 * @param {(ruleId: string) => HTMLElement} link
 * @returns {(html: string) => HTMLElement}
 */
export function typesetter(book, link) {
  const ids = new Set(rulesOf(book).map(({ id }) => id));

  /**
   * @param {Node} node
   * @returns {(Node | string)[]}
   */
  function rebuild(node) {
    if (!(node instanceof Element) || !PROSE_TAGS.has(node.localName)) {
      return (node.textContent ?? "").split(RULE_ID).map((words) => (ids.has(words) ? link(words) : words));
    }
    const children = [...node.childNodes].flatMap(rebuild);
    const tag = /** @type {keyof HTMLElementTagNameMap} */ (node.localName);
    if (tag !== "table") return [h(tag, { class: node.matches(".number") && "number" }, children)];
    return [h("div", { class: "scroll-x", tabindex: 0 }, h("table", { class: "sheet" }, children))];
  }

  return (html) => {
    const { body } = new DOMParser().parseFromString(html, "text/html");
    return h("div", { class: "rule-prose" }, [...body.childNodes].flatMap(rebuild));
  };
}
