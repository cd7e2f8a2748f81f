/** Paints the walls that carry the road up a climb and down again. They show below it, where the eye can see them. */

/** @import { Road } from "../road/road.js" */
/** @import { Pen, Point } from "./pen.js" */

/** Slices to a space, and the height of a course of stones. */
const SLICES = 4;
const COURSE = 9;

/**
 * @param {Pen} pen
 * @param {Road} road
 * @param {number[]} spaces
 */
export function paintEmbankments(pen, road, spaces) {
  const slices = spaces
    .flatMap((space) => Array.from({ length: SLICES }, (_, slice) => space - 1 + slice / SLICES))
    .filter((distance) => road.relief(distance + 0.5 / SLICES) > 0)
    .map((distance) => sliceAt(road, distance));
  if (slices.length === 0) return;
  const down = (/** @type {Point} */ { x, y }, /** @type {number} */ by, across = 0) => ({
    x: x + across,
    y: y + by,
  });
  for (const { from, to } of slices) {
    const shadow = [
      down(to, to.height * 1.45, to.height * 0.6),
      down(from, from.height * 1.45, from.height * 0.6),
    ];
    pen.fill("#1f2a3730", [[from, to, ...shadow]]);
  }
  for (const { from, to, lit } of slices) {
    const face = [from, to, down(to, to.height), down(from, from.height)];
    pen.fill(lit ? "#b3a184" : "#8d7f6c", [face]);
    pen.stroke(lit ? "#b3a184" : "#8d7f6c", 1, [[...face, from]]);
  }
  pen.stroke(
    "#4d453b",
    2,
    slices.map(({ from, to }) => [down(from, from.height), down(to, to.height)]),
  );
  if (!pen.detailed) return;
  const joints = slices.flatMap(({ from, to }) => {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return Array.from({ length: Math.floor(Math.min(from.height, to.height) / COURSE) }, (_, row) => {
      const [top, foot, joint] = [row * COURSE, (row + 1) * COURSE, row % 2 ? from : middle];
      return [
        [down(from, foot), down(to, foot)],
        [down(joint, top), down(joint, foot)],
      ];
    }).flat();
  });
  pen.stroke("#4d453b80", 1.1, joints);
}

/**
 * The lower kerb of a short piece of road, with the wall's height at each end.
 * @param {Road} road
 * @param {number} distance
 */
function sliceAt(road, distance) {
  const { heading } = road.at(distance + 0.5 / SLICES);
  const side = Math.cos(heading) > 0 ? 1 : -1;
  const [from, to] = [distance, distance + 1 / SLICES].map((at) => ({
    ...road.at(at, side * road.halfBed(at)),
    height: road.relief(at),
  }));
  return { from, to, lit: side * Math.sin(heading) > -0.25 };
}
