/** The finishers laid out as on the table: a column for each round of delay. */
import { teamBadge } from "../board/art.js";
import { h } from "../lib/dom.js";
import { gap, plural } from "../lib/format.js";

/** @import { Placing, Standings } from "../types.js" */

/**
 * @param {Standings} standings
 * @param {number} index
 * @param {string} roundWord what this game calls a round
 */
export function arrivalBoard(standings, index, roundWord) {
  const { name, kind, placings, corners } = standings.stages[index];
  const arrived = placings.filter(({ late, status }) => late !== null && status !== "broom_wagon");
  if (kind === "trial" || arrived.length === 0) return null;
  const last = Math.max(...arrived.map(({ late }) => Number(late)));
  const columns = Array.from({ length: last + 1 }, (_, late) => {
    const group = arrived.filter((placing) => placing.late === late);
    const heading = late === 0 ? "First" : `+${late}`;
    return column(
      standings,
      heading,
      late === 0 ? "With the winner" : `${plural(late, roundWord)} late`,
      group,
    );
  });
  const swept = placings.filter(({ status }) => status === "broom_wagon");
  return h(
    "section",
    { class: "stack arrivals" },
    h("h3", { class: "ruled" }, "Arrival board"),
    h(
      "ol",
      { class: "arrival-board bare scroll-x", tabindex: 0, "aria-label": "Arrival board" },
      columns,
      swept.length > 0 && column(standings, "Broom", "In the broom wagon", swept),
    ),
    h(
      "small",
      null,
      `${name}: a column for each ${roundWord} behind the winner.`,
      corners.length > 0 && ` Corner seconds drawn: ${corners.join(", ")}.`,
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
  const lost = group.find((placing) => placing.gap !== null && !placing.protected)?.gap;
  return h(
    "li",
    { class: group.length === 0 && "empty", "aria-hidden": group.length === 0 },
    h("b", { class: "display", "aria-hidden": true }, heading),
    h("span", { class: "visually-hidden" }, `${spoken}: ${riders.map(({ name }) => name).join(", ")}`),
    h(
      "span",
      { class: "arrival-riders" },
      riders.map(({ seat, bib, name }) =>
        h("span", { title: name, "aria-hidden": true }, teamBadge(seat, bib)),
      ),
    ),
    h("small", null, lost ? gap(lost) : ""),
  );
}
