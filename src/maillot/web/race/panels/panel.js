/** The frame of each box beside the board. */
/** @import { Child } from "../../lib/dom.js" */
import { h } from "../../lib/dom.js";

/**
 * @param {string} title
 * @param {{label: string, run: () => unknown} | null} more opens what does not fit
 * @param {...Child} body
 * @returns {Node[]}
 */
export function panel(title, more, ...body) {
  const button =
    more &&
    h("button", { type: "button", class: "small quiet", "data-key": title, onclick: more.run }, more.label);
  return [
    h("div", { class: "race-panel-head" }, h("h2", { class: "race-heading" }, title), button),
    h("div", { class: "race-panel-body" }, ...body),
  ];
}

/**
 * A table whose column titles only a screen reader needs.
 * @param {string[]} columns
 * @param {HTMLElement[]} rows
 */
export function quietTable(columns, rows) {
  const heads = columns.map((title) => h("th", { scope: "col" }, title));
  return h(
    "table",
    { class: "race-table race-ranking" },
    h("thead", { class: "visually-hidden" }, h("tr", null, heads)),
    h("tbody", null, rows),
  );
}
