/** A friend's ride beside the member's own. */
import { get } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { number, t } from "../lib/i18n.js";
import { LineChart } from "../results/line-chart.js";
import { replayAddress } from "./actions.js";
import { legend, ticksOver } from "./chart.js";
import { figureOf, luckOf, markOf, NONE, placeOf, skillOf, unitOf } from "./words.js";

/** @import { League, Ride, StageSheet } from "./shapes.js" */

const STEPS = [1, 2, 5, 10, 20, 50];

/**
 * @param {League} league
 * @param {StageSheet} sheet
 * @param {number[]} members the reader, then the friend
 */
export async function openComparison(league, { stage, course }, members) {
  const rides = await Promise.all(
    members.map((member) => get(`/api/leagues/${league.id}/stages/${stage}/rides/${member}`)),
  );
  const [mine, theirs] = rides;
  /** @type {[string, (ride: Ride) => string][]} */
  const figures = [
    [t("Best rider"), (ride) => ride.rider || NONE],
    [t("Place"), placeOf],
    [unitOf(league).heading, (ride) => figureOf(league, ride)],
    [t("Skill"), skillOf],
    [t("Luck"), luckOf],
  ];
  /** @type {(cell: (ride: Ride) => import("../lib/dom.js").Child) => HTMLElement[]} */
  const cells = (cell) => rides.map((ride) => h("td", null, cell(ride)));
  const table = h(
    "table",
    { class: "sheet league-compare" },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        h("td"),
        rides.map(({ name }) => h("th", { scope: "col" }, h("bdi", null, name))),
      ),
    ),
    h(
      "tbody",
      null,
      figures.map(([name, figure]) => h("tr", null, h("th", { scope: "row" }, name), cells(figure))),
      rides.some(markOf) &&
        h(
          "tr",
          null,
          h("td"),
          cells((ride) => markOf(ride)?.tag),
        ),
      h(
        "tr",
        null,
        h("td"),
        cells(
          (ride) => ride.table && h("a", { class: "button small", href: replayAddress(ride) }, t("Replay")),
        ),
      ),
    ),
  );
  const traced = rides.every(({ rounds }) => rounds.length > 1);
  openDialog(course.name, [table, traced && roadChart(mine.rounds, theirs.rounds, course.length, rides)]);
}

/**
 * The member's own ride is the level line, as it is for a ghost on their road.
 * @param {number[]} mine
 * @param {number[]} theirs
 * @param {number} length
 * @param {Ride[]} rides
 */
function roadChart(mine, theirs, length, rides) {
  const last = Math.max(mine.length, theirs.length) - 1;
  /** @type {(rounds: number[], round: number) => number} */
  const at = (rounds, round) => Math.min(rounds[round] ?? rounds[rounds.length - 1], length + 1);
  const leads = Array.from({ length: last + 1 }, (_, round) => at(theirs, round) - at(mine, round));
  const axis = ticksOver([-1, 1, ...leads], STEPS);
  const about = t("How far {name} was ahead of you on the road (+) or behind (−), round by round.", {
    name: rides[1].name,
  });
  const signed = (/** @type {number} */ lead) =>
    `${lead > 0 ? "+" : lead < 0 ? "−" : ""}${number(Math.abs(lead))}`;
  return [
    h("p", { class: "muted" }, about),
    new LineChart({
      label: about,
      x: { from: 0, to: last, ticks: leads.map((_, round) => ({ at: round, label: `${round}` })) },
      y: {
        from: axis[axis.length - 1],
        to: axis[0],
        ticks: axis.map((lead) => ({ at: lead, label: signed(lead) })),
      },
      lines: [leads.map(() => 0), leads].map((line, seat) => ({
        seat,
        points: line.map((lead, round) => [round, lead]),
      })),
    }),
    legend(rides.map(({ name }) => name)),
  ];
}
