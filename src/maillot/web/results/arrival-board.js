/** The finishers laid out as on the table: a column for each round of delay. */
import { teamBadge } from "../board/art.js";
import { gameOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { gap } from "../lib/format.js";
import { listed, t, tc } from "../lib/i18n.js";
import { SAME_TIME, statusWords } from "./names.js";

/** @import { Placing, Standings } from "../types.js" */

/**
 * @param {Standings} standings
 * @param {number} index
 */
export function arrivalBoard(standings, index) {
  const { placings } = standings.stages[index];
  const { words, results } = gameOf(standings.game);
  const layout = results.arrivals(standings.stages[index]);
  const apart = layout?.apart;
  const arrived = placings.filter(({ late, status }) => late !== null && status !== apart?.status);
  if (!layout || arrived.length === 0) return null;
  const last = Math.max(...arrived.map(({ late }) => Number(late)));
  const columns = Array.from({ length: last + 1 }, (_, late) => {
    const group = arrived.filter((placing) => placing.late === late);
    const heading = late === 0 ? tc("group over the line", "First") : `+${late}`;
    return column(
      standings,
      heading,
      late === 0 ? t("With the winner") : t("{delay} late", { delay: words.rounds(late) }),
      group,
    );
  });
  const others = placings.filter(({ status }) => status === apart?.status);
  return h(
    "section",
    { class: "stack arrivals" },
    h("h3", { class: "ruled" }, t("Arrival board")),
    h(
      "ol",
      { class: "arrival-board bare", "aria-label": t("Arrival board") },
      columns,
      apart &&
        others.length > 0 &&
        column(standings, apart.heading, statusWords(standings, apart.status), others),
    ),
    h(
      "small",
      null,
      t("Each column is {delay} further behind the winner.", { delay: words.rounds(1) }),
      " ",
      layout.note,
    ),
  );
}

/**
 * @param {Standings} standings
 * @param {string} heading
 * @param {string} spoken the heading in full
 * @param {Placing[]} group
 */
function column(standings, heading, spoken, group) {
  const riders = group.map(({ rider }) => standings.riders[rider]);
  const names = listed(riders.map(({ name }) => name));
  const lost = Math.max(0, ...group.map((placing) => placing.gap ?? 0));
  return h(
    "li",
    { class: group.length === 0 && "empty", "aria-hidden": group.length === 0 },
    h("b", { class: "display", "aria-hidden": true }, heading),
    h("span", { class: "visually-hidden" }, t("{group}: {names}", { group: spoken, names })),
    h(
      "span",
      { class: "arrival-riders" },
      riders.map(({ seat, bib, name }) =>
        h("span", { title: name, "aria-hidden": true }, teamBadge(seat, bib)),
      ),
    ),
    h("small", null, lost ? gap(lost) : group.some(({ late }) => late) && SAME_TIME),
  );
}
