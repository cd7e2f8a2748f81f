/** The leaders and the member, stage by stage. */
import { teamBadge } from "../board/art.js";
import { h } from "../lib/dom.js";
import { number, t, tc } from "../lib/i18n.js";
import { LineChart } from "../results/line-chart.js";
import { UNITS } from "./words.js";

/** @import { League } from "./shapes.js" */

const STEPS = { time: [10, 30, 60, 120, 300, 600, 1800, 3600], points: [5, 10, 20, 50, 100, 200] };
const MOST_TICKS = 6;

/** @param {League} league */
export function tourChart({ chart, stages, format }) {
  if (chart.length === 0 || stages.length < 2) return null;
  const byPoints = format === "classics";
  const lines = chart.map(({ values }, seat) => ({
    seat,
    points: [0, ...values].map((value, stage) => /** @type {[number, number]} */ ([stage, value ?? 0])),
  }));
  const ridden = Math.max(...chart.map(({ values }) => values.length));
  const values = lines.flatMap(({ points }) => points.map(([, value]) => value));
  const axis = ticksOver(values, byPoints ? STEPS.points : STEPS.time);
  const label = (/** @type {number} */ at) => (byPoints ? number(at) : at ? shortGap(at) : t("Best bot"));
  const [low, high] = [axis[0], axis[axis.length - 1]];
  return [
    h("h2", null, byPoints ? t("Over the series") : t("Over the tour")),
    new LineChart({
      label: t("Chart of the leading members after each stage. The table has their figures as they stand."),
      x: {
        from: 0,
        to: ridden,
        ticks: Array.from({ length: ridden + 1 }, (_, at) => ({
          at,
          label: at ? `${at}` : tc("line", "Start"),
        })),
      },
      y: {
        from: byPoints ? high : low,
        to: byPoints ? low : high,
        ticks: axis.map((at) => ({ at, label: label(at) })),
      },
      lines,
    }),
    legend(chart.map(({ name }) => name)),
  ];
}

/** @param {number} seconds */
const shortGap = (seconds) => UNITS.time.figure(seconds).replace(/ 00″$/, "");

/** Each name beside the badge that ends its line. @param {string[]} names */
export function legend(names) {
  const entries = names.map((name, seat) =>
    h("li", { class: "entrant" }, teamBadge(seat), h("bdi", null, name)),
  );
  return h("ul", { class: "league-legend bare" }, entries);
}

/**
 * Round values that take in all the given ones, and 0.
 * @param {number[]} values
 * @param {number[]} steps
 */
export function ticksOver(values, steps) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const widest = steps[steps.length - 1];
  const step =
    steps.find((each) => (high - low) / each < MOST_TICKS) ??
    Math.ceil((high - low) / MOST_TICKS / widest) * widest;
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, n) => (first + n) * step);
}
