/** The arrival board as it fills: a column for each round behind the winner. */
/** @import { Scene } from "../scene.js" */
import { teamBadge } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { ordinal, t } from "../../lib/i18n.js";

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
      h("dt", null, delay === 0 ? finishers[0].name : `+${gameOf(table.game).words.rounds(delay)}`),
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
    h("h2", { class: "race-heading race-wide" }, t("Arrivals")),
    h("dl", { class: "race-arrivals" }, columns),
  ];
}
