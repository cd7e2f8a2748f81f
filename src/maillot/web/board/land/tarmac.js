/** Paints the road: its bed, its spaces and lanes, and the lines across it. */
import { BLUE, CREAM, INK, mix, RED } from "../art/palette.js";
import { KERB, LANE } from "../road/bends.js";
import { oneOf, seeded } from "../road/luck.js";

/** @import { Picture } from "../art/picture.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

/** The colour of a space, from downhill to the steepest uphill. */
const SLOPES = ["#a9cde4", "#e6e1d4", "#f4d3a6", "#f0b48d", "#e8937a", "#d9756c"];
const STONES = ["#b9b4aa", "#a7a49f", "#c9c2b3", "#9a9a9b"];

/** @param {number} slope */
const slopeColour = (slope) => SLOPES[slope + 1];

/** Marks that tell the slope without colour: a chevron for each grade uphill, an arrow downhill. */
const MARKS = SLOPES.map((_, index) => {
  const slope = index - 1;
  const chevrons = Array.from({ length: Math.max(slope, 0) }, (_, n) => `M${n * 7 - slope * 3.5}-6l6 6-6 6`);
  return /** @type {Picture} */ ([
    slope < 0 ? ["#1d568755", "M-10 0H9M3-5l6 5-6 5", 2.2] : ["#8a2a1c99", chevrons.join(""), 3],
  ]);
});

/**
 * A line along the road.
 * @param {Road} road
 * @param {number} from
 * @param {number} to
 * @param {(distance: number) => number} offset
 */
export function lineAlong(road, from, to, offset) {
  const there = road.outline(from, to, offset);
  return there.slice(0, there.length / 2);
}

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number} space
 */
function paintCobbles(pen, road, space) {
  const random = seeded("cobbles", space);
  const { width, stretch } = road.surface(space);
  const [courses, half] = [Math.round(7 * stretch), (width * LANE) / 2];
  const laid = new Map(STONES.map((colour) => [colour, /** @type {{x: number, y: number}[][]} */ ([])]));
  for (let course = 0; course < courses; course++) {
    const distance = space - (course + 0.5) / courses;
    for (let offset = -half - (course % 2) * 5.3; offset < half - 1; offset += LANE / 3) {
      const ends = [offset + 4.2, offset + 6.5].map((end) => Math.max(3.5 - half, Math.min(half - 3.5, end)));
      laid.get(oneOf(STONES, random))?.push(ends.map((end) => road.at(distance, end)));
    }
  }
  for (const [colour, stones] of laid) pen.stroke(colour, 7.2, stones);
}

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number} space
 */
function paintSpace(pen, road, space) {
  const { width, slope, cobbles } = road.surface(space);
  const half = (width * LANE) / 2;
  const whole = road.outline(space - 1, space, () => half);
  // A climb reddens towards its summit.
  const paint = slope > 0 ? mix(slopeColour(slope), "#d9604a", road.relief(space) / 170) : slopeColour(slope);
  pen.fill(cobbles ? (pen.detailed ? "#6d6a69" : STONES[1]) : paint, [whole]);
  if (cobbles && pen.detailed) paintCobbles(pen, road, space);
  if (cobbles && slope) pen.fill(`${slopeColour(slope)}66`, [whole]);
  pen.fill("#ffffff59", [
    road.outline(
      space - 1,
      space,
      () => half,
      () => half - LANE,
    ),
  ]);
  if (!pen.detailed) return;
  const lanes = Array.from({ length: width }, (_, lane) => road.lane(space, lane));
  const dividers = lanes.slice(1).map((offset) => lineAlong(road, space - 1, space, () => offset + LANE / 2));
  pen.stroke(cobbles ? CREAM : "#1f2a3733", 1.3, dividers, { cap: "butt" });
  if (slope) for (const offset of lanes.slice(1)) pen.picture(MARKS[slope + 1], road.at(space - 0.5, offset));
  const racingLine = [
    [0.94, 0.76],
    [0.24, 0.06],
  ].map(([from, to]) => lineAlong(road, space - from, space - to, () => lanes[0]));
  pen.stroke(`${RED}b0`, 2.6, racingLine);
  pen.write({
    ...road.at(space - 0.5, lanes[0]),
    text: String(space),
    size: 14,
    colour: cobbles ? INK : "#1f2a37a0",
  });
}

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number} distance
 */
function paintChequers(pen, road, distance) {
  const half = road.halfBed(distance) - KERB;
  const across = (/** @type {number} */ step, skip = 0) => [
    road.at(distance + step, skip - half),
    road.at(distance + step, half),
  ];
  const [first, second] = distance ? [0.07, 0.21] : [-0.07, -0.21];
  pen.stroke(CREAM, 8.5, [across(first), across(second)], { cap: "butt" });
  pen.stroke(INK, 8.5, [across(first), across(second, 8)], { cap: "butt", dash: [8, 8] });
}

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number[]} spaces those in sight
 * @param {import("../../games/game.js").Decor} decor
 */
export function paintRoad(pen, road, spaces, { signs, blueKerbFrom }) {
  const bed = (/** @type {number} */ more) =>
    spaces.map((space) =>
      road.outline(space - 1.02, space + 0.02, (distance) => road.halfBed(distance) + more),
    );
  const marked = spaces.filter((space) => space >= 1 && space <= road.length);
  pen.fill(
    "#1f2a3730",
    bed(1).map((outline) => outline.map(({ x, y }) => ({ x: x + 2, y: y + 6 }))),
  );
  pen.fill("#3b4554", bed(pen.detailed ? 0 : 1.2 / pen.zoom));
  pen.fill(CREAM, bed(-2));
  for (const space of marked) {
    const guarded = blueKerbFrom !== null && space >= blueKerbFrom;
    if (!guarded && Math.abs(road.turn(space)) < 0.4) continue;
    const kerbs = [0.75, 0.25].map((back) =>
      road.outline(space - back, space - back + 0.25, (distance) => road.halfBed(distance) - 2),
    );
    pen.fill(guarded ? BLUE : RED, kerbs);
  }
  pen.fill("#c4bfb3", bed(-KERB));
  const unmarked = spaces.filter((space) => space < 0 || space > road.length + 1);
  pen.stroke(
    CREAM,
    3,
    unmarked.map((space) => lineAlong(road, space - 0.75, space - 0.25, () => 0)),
  );
  for (const space of marked) paintSpace(pen, road, space);
  const edges = marked.map((space) =>
    road.outline(space - 1, space, () => (road.surface(space).width * LANE) / 2),
  );
  pen.stroke(
    "#4b5563",
    1.7,
    edges.map((edge) => [...edge, edge[0]]),
  );
  for (const { distance, colour } of signs) {
    if (!colour || !spaces.includes(distance + 1)) continue;
    const across = [[-1, 1].map((side) => road.at(distance, side * road.halfBed(distance)))];
    pen.stroke(CREAM, 11, across, { cap: "butt" });
    pen.stroke(colour, 6, across, { cap: "butt" });
  }
  for (const distance of [0, road.length]) if (spaces.includes(distance)) paintChequers(pen, road, distance);
}
