/** Entering what each group drew at the finish. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { riderName } from "../results/names.js";
import { numberBox } from "./number-box.js";

/** @import { Draw, Sheet, StagePage } from "./book.js" */
/** @import { Desk } from "./entry.js" */

/** @param {StagePage} page */
const columnOf = ({ columns }) => columns.find(({ kind }) => kind === "group");

/**
 * A sheet from a file lists the numbers in the groups' order, which a correction would upset.
 * @param {Sheet} sheet
 * @param {StagePage} page for the sheet as it was opened
 */
export function tieDrawsToGroups(sheet, page) {
  const column = columnOf(page);
  if (!column || sheet.draws?.length) return;
  sheet.draws = structuredClone(page.draws);
  sheet[column.key] = [];
}

/** @param {Desk} desk @param {Draw[]} draws */
export function drawBoxes({ page, note }, draws) {
  const column = columnOf(page);
  if (!column || draws.length === 0) return null;
  const rows = draws.map((draw) => {
    const [first] = draw.riders;
    const label = t("{column}, {rider}", { column: column.label, rider: page.before.riders[first].name });
    const box = numberBox(label, draw.value, (value) =>
      note((sheet) => {
        draw.value = value;
        sheet.draws = structuredClone(draws);
      }),
    );
    return h("tr", null, h("th", { scope: "row" }, riderName(page.before, first)), h("td", null, box));
  });
  const head = [column.ask, column.label].map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table",
    { class: "sheet score-arrivals" },
    h("thead", null, h("tr", null, head)),
    h("tbody", null, rows),
  );
}
