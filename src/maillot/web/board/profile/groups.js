/** A flag for each group on the road: how many riders, which jerseys, and how far behind. */
import { setAttributes, svg } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { t, tc } from "../../lib/i18n.js";
import { jersey, teamKit } from "../art/kits.js";

/** @import { View } from "../../types.js" */
/** @import { Plot } from "../stage-profile.js" */

const SHIRT = 15;
const GUTTER = 4;
const DOT = 6;

/**
 * @param {View} view
 * @param {Plot} plot
 */
export function groupFlags({ groups, riders }, plot) {
  const alone = riders
    .filter(({ status }) => status === "riding")
    .map(({ id, space }) => ({ riders: [id], space, gap: 0 }));
  const onRoad = groups.length ? groups : alone;
  if (!onRoad.length) return null;
  const flags = onRoad.map((group) => {
    const jerseys = group.riders.flatMap((id) => riders[id].jersey ?? []);
    const words = group.gap
      ? gap(group.gap)
      : group.riders.length > 1
        ? tc("group at the front", "Lead")
        : t("No. {bib}", { bib: riders[group.riders[0]].bib });
    return { group, jerseys, words, width: 29 + words.length * 6 + jerseys.length * SHIRT, left: 0 };
  });
  // When they cannot all be named, the leaders, the jerseys and the big groups are.
  const weight = (/** @type {(typeof flags)[0]} */ flag) =>
    Number(flag === flags[0]) * 100 + flag.jerseys.length * 30 + flag.group.riders.length;
  let room = plot.width - GUTTER;
  const named = new Set(
    flags
      .toSorted((a, b) => weight(b) - weight(a))
      .filter((flag) => {
        room -= flag.width + GUTTER;
        return room >= 0;
      }),
  );
  const shown = flags.filter((flag) => named.has(flag));
  let edge = plot.width;
  for (const flag of shown) {
    flag.left = Math.min(plot.x(flag.group.space) - flag.width / 2, edge - GUTTER - flag.width);
    edge = flag.left;
  }
  edge = 0;
  for (const flag of shown.toReversed()) {
    flag.left = Math.max(flag.left, edge + GUTTER);
    edge = flag.left + flag.width;
  }
  const banners = shown.map(({ group, jerseys, words, width, left }) => {
    const x = plot.x(group.space);
    const shirts = jerseys.map((kind, n) =>
      setAttributes(jersey(kind), {
        x: left + width - (n + 1) * SHIRT - 3,
        y: 5,
        width: SHIRT,
        height: SHIRT,
      }),
    );
    return svg(
      "g",
      { class: "profile-group" },
      svg("polyline", {
        points: [Math.max(left + 6, Math.min(left + width - 6, x)), 22, x, 30, x, plot.y(group.space)].join(
          " ",
        ),
      }),
      svg("rect", { x: left, y: 3, width, height: 19, rx: 3 }),
      svg("rect", { class: "profile-count", x: left + 2, y: 5, width: 18, height: 15, rx: 2 }),
      svg("text", { class: "profile-size", x: left + 11, y: 17 }, group.riders.length),
      svg("text", { x: left + 24, y: 17 }, words),
      shirts,
    );
  });
  return svg("g", null, banners, dots(riders, plot));
}

/**
 * A dot for each rider in his team's colour. Those who would hide each other are stacked.
 * @param {View["riders"]} riders
 * @param {Plot} plot
 */
function dots(riders, { x, y, ceiling }) {
  /** The dots already in each column. @type {Map<number, number>} */
  const stacks = new Map();
  return riders
    .filter(({ status }) => status === "riding")
    .map(({ seat, space }) => {
      const column = Math.round(x(space) / DOT);
      const below = stacks.get(column) ?? 0;
      stacks.set(column, below + 1);
      const cy = Math.max(ceiling, y(space) - below * DOT * 0.7);
      const fill = teamKit(seat).colour;
      return svg("circle", { class: "profile-dot", cx: column * DOT, cy, r: DOT / 2 + 0.5, fill });
    });
}
