/** The arrival board as it fills: a column for each round behind the winner. */
/** @import { Scene } from "../scene.js" */
import { teamBadge } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { ordinal, plural } from "../../lib/format.js";
import { riderTag } from "../scene.js";

/** @param {Scene} scene */
export function arrivalBoard({ table, view }) {
  if (view.arrivals.length === 0) return null;
  const finishers = view.arrivals.map(({ rider, late }, index) => ({
    ...view.riders[rider],
    late,
    label: `${ordinal(index + 1)} ${view.riders[rider].name}`,
  }));
  const columns = [...new Set(finishers.map(({ late }) => late))].map((delay) =>
    h(
      "div",
      null,
      h("dt", { title: `${plural(delay, table.round_word)} late` }, delay === 0 ? "First in" : `+${delay}`),
      h(
        "dd",
        null,
        finishers
          .filter(({ late }) => late === delay)
          .map(({ seat, bib, label }) =>
            h("span", { role: "img", "aria-label": label, title: label }, teamBadge(seat, bib)),
          ),
      ),
    ),
  );
  return [
    h("div", { class: "row" }, h("h2", { class: "race-heading" }, "Arrivals"), riderTag(finishers[0])),
    h("dl", { class: "race-arrivals" }, columns),
  ];
}
