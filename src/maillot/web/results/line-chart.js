/** A line chart in the teams' colours, drawn to the width that it is given. */
import { teamBadge, teamKit } from "../board/art.js";
import { fill, setAttributes, svg } from "../lib/dom.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{at: number, label: string}} Tick */

/**
 * @typedef {object} Chart
 * @property {string} label what it shows, for those who cannot see it
 * @property {{from: number, to: number, ticks: Tick[], title?: string}} x from left to right
 * @property {{from: number, to: number, ticks: Tick[]}} y from top to bottom
 * @property {{seat: number, bib?: number, points: Point[]}[]} lines each ends in its badge
 * @property {{at: Point, label: string}[]} [pins]
 */

const HEIGHT = 290;
const MARGIN = { top: 16, right: 44, bottom: 30, left: 58 };
const BADGE = 24;
const LINE = 2.5;
const TICK_ROOM = 28;

export class LineChart extends HTMLElement {
  #chart;
  #width = 0;
  #resizes = new ResizeObserver(() => this.#draw());

  /** @param {Chart} chart */
  constructor(chart) {
    super();
    this.#chart = chart;
  }

  connectedCallback() {
    this.style.height = `${HEIGHT}px`;
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  #draw() {
    if (this.clientWidth === this.#width) return;
    this.#width = this.clientWidth;
    const { label, x, y, lines, pins = [] } = this.#chart;
    const [right, bottom] = [this.#width - MARGIN.right, HEIGHT - MARGIN.bottom];
    const across = scale(x, MARGIN.left, right);
    const down = scale(y, MARGIN.top + (pins.length > 0 ? BADGE : 0), bottom);
    const heads = spread(
      pins.map(({ at }) => across(at[0])),
      BADGE,
      right,
    );
    const ends = lines.map(({ points }) => down(points[points.length - 1][1]));
    const badges = spread(ends, BADGE, bottom);
    const nudge = sideBySide();
    /** Lines that share a point on the floor are stacked above it. @param {Point} point */
    const level = (point) => down(point[1]) + (point[1] === y.to ? -1 : 1) * nudge(point);
    const picture = svg(
      "svg",
      { width: this.#width, height: HEIGHT, role: "img", "aria-label": label },
      y.ticks.map(({ at, label }) => [
        svg("path", { class: "chart-grid", d: `M${MARGIN.left} ${down(at)}H${right}` }),
        svg("text", { x: MARGIN.left - 8, y: down(at) + 4, "text-anchor": "end" }, label),
      ]),
      x.title && svg("text", { x: MARGIN.left - 12, y: HEIGHT - 6, "text-anchor": "end" }, x.title),
      legible(x.ticks, across).map(({ at, label }) =>
        svg("text", { x: across(at), y: HEIGHT - 6, "text-anchor": "middle" }, label),
      ),
      lines.map(({ seat, bib, points }, index) => {
        const { colour, dash } = teamKit(seat);
        const d = `M${points.map((point) => `${across(point[0])} ${level(point)}`).join("L")}`;
        const box = { x: right + 16, y: badges[index] - BADGE / 2, width: BADGE, height: BADGE };
        return [
          svg("path", {
            class: "chart-line",
            d,
            stroke: colour,
            "stroke-width": LINE,
            "stroke-dasharray": dash,
          }),
          svg("path", { d: `M${right} ${ends[index]}L${box.x} ${badges[index]}`, stroke: colour }),
          setAttributes(teamBadge(seat, bib), box),
        ];
      }),
      pins.map(({ at, label }, index) =>
        svg(
          "g",
          { class: "chart-pin" },
          svg("path", {
            d: `M${heads[index]} ${MARGIN.top}L${across(at[0])} ${MARGIN.top + BADGE}V${down(at[1])}`,
          }),
          svg("circle", { cx: across(at[0]), cy: down(at[1]), r: 3.5 }),
          svg("circle", { cx: heads[index], cy: MARGIN.top, r: 10 }),
          svg("text", { x: heads[index], y: MARGIN.top + 4.5, "text-anchor": "middle" }, label),
        ),
      ),
    );
    fill(this, picture);
  }
}

/**
 * @param {{from: number, to: number}} axis
 * @param {number} start
 * @param {number} end
 * @returns {(value: number) => number}
 */
function scale({ from, to }, start, end) {
  return (value) => start + ((value - from) / (to - from || 1)) * (end - start);
}

/**
 * The ticks that have room for their labels.
 * @param {Tick[]} ticks
 * @param {(value: number) => number} across
 */
function legible(ticks, across) {
  /** @type {Tick[]} */
  const kept = [];
  for (const tick of ticks) {
    const last = kept.at(-1);
    if (!last || across(tick.at) - across(last.at) >= TICK_ROOM) kept.push(tick);
  }
  return kept;
}

/** Gives each line that passes through a point already taken a few pixels' room, so that none is hidden. */
function sideBySide() {
  /** @type {Map<string, number>} */
  const taken = new Map();
  return (/** @type {Point} */ point) => {
    const before = taken.get(`${point}`) ?? 0;
    taken.set(`${point}`, before + 1);
    return before * LINE;
  };
}

/**
 * Moves positions apart until they are `room` from each other, with none beyond `limit`.
 * @param {number[]} positions
 * @param {number} room
 * @param {number} limit
 */
function spread(positions, room, limit) {
  const order = [...positions.keys()].sort((one, other) => positions[one] - positions[other]);
  const placed = [...positions];
  let previous = Number.NEGATIVE_INFINITY;
  for (const [rank, index] of order.entries()) {
    const lowest = limit - (order.length - 1 - rank) * room;
    placed[index] = Math.min(Math.max(positions[index], previous + room), lowest);
    previous = placed[index];
  }
  return placed;
}

customElements.define("line-chart", LineChart);
