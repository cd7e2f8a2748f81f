/** The rulebook's data, and one rule as it is shown on the page and in a dialog. */
import { h, loadStyles } from "../lib/dom.js";

await loadStyles(import.meta.resolve("./rulebook.css"));

/** @typedef {{id: string, origin: keyof typeof ORIGINS, title: string, html: string}} Rule */
/** @typedef {{title: string, intro: string, sections: {title: string, intro: string, rules: Rule[]}[]}} Rulebook */

export const ORIGINS = {
  published: { label: "Published", tone: "green", about: "Stated in the game's surviving rules." },
  reading: { label: "Our reading", tone: "blue", about: "How we read a published rule that is unclear." },
  house: { label: "House rule", tone: "red", about: "Ours, where the surviving rules are silent." },
};

/** @param {Rule["origin"]} origin */
export function originTag(origin) {
  return h("span", { class: ["tag", ORIGINS[origin].tone] }, ORIGINS[origin].label);
}

const PROSE_TAGS = new Set("p em strong code ul ol li table thead tbody tr th td a".split(" "));

/**
 * The rulebook's HTML, rebuilt from a short list of tags. A rule set can put a player's words in it.
 * @param {string} html
 */
export function prose(html) {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  return h("div", { class: "rule-prose" }, [...body.childNodes].map(rebuild));
}

/**
 * @param {Node} node
 * @returns {Node | string}
 */
function rebuild(node) {
  if (!(node instanceof Element) || !PROSE_TAGS.has(node.localName)) return node.textContent ?? "";
  const children = [...node.childNodes].map(rebuild);
  if (node.localName === "table") {
    return h("div", { class: "scroll-x", tabindex: 0 }, h("table", { class: "sheet" }, children));
  }
  const href = node.getAttribute("href");
  const tag = /** @type {keyof HTMLElementTagNameMap} */ (node.localName);
  return h(
    tag,
    { href: href?.startsWith("#") && href, class: node.matches(".number") && "number" },
    children,
  );
}
