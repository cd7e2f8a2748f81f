/** How far the main contenders stood behind the leader after each stage. */
import { h } from "../lib/dom.js";
import { gap } from "../lib/format.js";
import { t, tc } from "../lib/i18n.js";
import { LineChart } from "./line-chart.js";
import { riderName } from "./names.js";
import { rankingSheet } from "./sheet.js";

/** @import { Standings } from "../types.js" */

const CONTENDERS = 5;
const TICK_SECONDS = [10, 30, 60, 120, 300, 600, 1800];

/** The stages after which there was a general classification on time. @param {Standings} standings */
export const timedStages = (standings) => standings.stages.filter(({ general }) => general.length > 0);

/** @param {Standings} standings with at least one timed stage */
export function gapsChart(standings) {
  const stages = timedStages(standings);
  const { general } = stages[stages.length - 1];
  const seatOf = (/** @type {number} */ rider) => standings.riders[rider].seat;
  const contenders = general
    .map(({ rider }, rank) => ({
      ...standings.riders[rider],
      place: rank + 1,
      gaps: stages.map((stage) => stage.general.find((row) => row.rider === rider)?.gap ?? 0),
    }))
    .filter(
      ({ id, seat, place }) =>
        place <= CONTENDERS || general.find(({ rider }) => seatOf(rider) === seat)?.rider === id,
    );
  const widest = Math.max(30, ...contenders.flatMap(({ gaps }) => gaps));
  const step = TICK_SECONDS.find((seconds) => widest / seconds <= 5) ?? Math.ceil(widest / 18_000) * 3600;
  const steps = Math.ceil(widest / step);
  const chart = new LineChart({
    label: t("Chart of the gaps to the leader after each stage. The figures follow in a table."),
    x: {
      from: 0,
      to: stages.length,
      ticks: [
        { at: 0, label: tc("line", "Start") },
        ...stages.map(({ index }, n) => ({ at: n + 1, label: `${index + 1}` })),
      ],
    },
    y: {
      from: 0,
      to: steps * step,
      ticks: Array.from({ length: steps + 1 }, (_, n) => ({
        at: n * step,
        label: gap(n * step, tc("of the race", "Leader")),
      })),
    },
    lines: contenders.map(({ seat, bib, gaps }) => ({
      seat,
      bib,
      points: [0, ...gaps].map((behind, n) => [n, behind]),
    })),
  });
  const rows = contenders.map(({ id, place, gaps }) => ({
    place,
    name: riderName(standings, id),
    figures: gaps.map((behind) => gap(behind, "–")).reverse(),
  }));
  const headings = [
    t("Rider"),
    ...stages.map(({ index }) => t("Stage {number}", { number: index + 1 })).reverse(),
  ];
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: "muted" },
      t("Time behind the leader after each stage: the first {count}, and each team's best.", {
        count: CONTENDERS,
      }),
    ),
    chart,
    h(
      "div",
      { class: "scroll-x gap-figures", tabindex: 0 },
      rankingSheet(t("Gaps after each stage, latest first"), headings, rows),
    ),
  );
}
