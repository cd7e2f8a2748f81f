/** The first three, on their steps. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { bunting, celebrant } from "./podium-art.js";

/** @import { Jersey, Standings } from "../types.js" */

/**
 * @param {Standings} standings
 * @param {string} title
 * @param {{rider: number, figure: string, jersey?: Jersey | null}[]} best in order
 */
export function podium(standings, title, best) {
  if (best.length === 0)
    return h("p", { class: "notice" }, t("The podium stays empty: nobody is classified."));
  const steps = best.slice(0, 3).map(({ rider: id, figure, jersey = null }, rank) => {
    const rider = standings.riders[id];
    return h(
      "li",
      null,
      celebrant(rider, rank === 0, jersey),
      h("span", { class: "podium-step display", "aria-hidden": true }, rank + 1),
      h(
        "span",
        { class: "podium-name" },
        h("b", { class: "display" }, rider.name),
        h("span", null, standings.teams[rider.seat]),
        h("span", null, figure),
      ),
    );
  });
  return h("div", { class: "podium" }, bunting(), h("h3", null, title), h("ol", { class: "bare" }, steps));
}
