/** The table that every ranking is printed in: a place, a name and some figures. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @import { Child } from "../lib/dom.js" */
/** @typedef {{place: number | null, name: Child, figures: Child[], mine?: boolean}} SheetRow */

/**
 * @param {string} label
 * @param {string[]} headings of the name, then of each figure
 * @param {SheetRow[]} rows
 */
export function rankingSheet(label, [who, ...figures], rows) {
  const head = h(
    "tr",
    null,
    h("th", { scope: "col", class: "number", "aria-label": t("Place") }, "#"),
    h("th", { scope: "col" }, who),
    figures.map((heading) => h("th", { scope: "col", class: "number" }, heading)),
  );
  const body = rows.map((row) =>
    h(
      "tr",
      { class: row.mine && "mine" },
      h("td", { class: "number" }, row.place ?? "–"),
      h("th", { scope: "row" }, row.name),
      row.figures.map((figure) => h("td", { class: "number" }, figure)),
    ),
  );
  const table = h(
    "table",
    { class: "sheet", "aria-label": label },
    h("thead", null, head),
    h("tbody", null, body),
  );
  return h("div", { class: "ranking" }, table);
}
