/**
 * Chooses the bends of a road. Each space is an arc, and the road is a chain of swings: it turns away
 * from due east and then back. A swing is kept only if it, and the straight beyond it, stay clear of all
 * the road so far. Going straight on is therefore always safe, and the road can never cross itself.
 */
import { Grid } from "./grid.js";

/** @typedef {{x: number, y: number, heading: number}} Pose */
/** @typedef {{width: number, slope: number, stretch: number}} Plan */
/** @typedef {Pose & {length: number, turn: number}} Arc */

const SPACE = 62;
export const LANE = 36;
export const KERB = 9;

const DEGREE = Math.PI / 180;
const WIDEST = 2 * LANE + KERB;
/** Two stretches of road this far apart, centre to centre, leave a verge between them. */
const APART = 2 * WIDEST + 22;
/** Spaces closer than this along the road are neighbours, not a near miss. */
const NEIGHBOURS = 4;

/**
 * The pose at a share of the way along an arc.
 * @param {Arc} arc
 * @param {number} share
 * @returns {Pose}
 */
export function along(arc, share) {
  const half = (arc.turn * share) / 2;
  const chord = arc.length * share * (half ? Math.sin(half) / half : 1);
  return {
    x: arc.x + chord * Math.cos(arc.heading + half),
    y: arc.y + chord * Math.sin(arc.heading + half),
    heading: arc.heading + 2 * half,
  };
}

/**
 * The turn of each space in a swing.
 * @param {number} degrees how far it turns away; below zero is up the screen
 * @param {number} bend spaces in each of its two bends
 * @param {number} straight spaces between them
 * @returns {number[]}
 */
function swing(degrees, bend, straight) {
  const turn = (degrees * DEGREE) / bend;
  return [...Array(bend).fill(turn), ...Array(straight).fill(0), ...Array(bend).fill(-turn)];
}

/**
 * Swings that suit the road ahead, the boldest first.
 * @param {number} slope
 * @param {number} run spaces before the slope changes sign
 * @param {number} side the way that a level road should bend next
 * @param {() => number} random
 * @returns {number[][]}
 */
function swings(slope, run, side, random) {
  const pick = (/** @type {number} */ most) => Math.floor(random() * (most + 1));
  if (slope === 0) {
    const bend = Math.min(3 + pick(2), Math.floor(run / 2));
    const straight = Math.min(pick(2), run - 2 * bend);
    return bend ? [swing(side * Math.min(bend, 4) * (6.5 + random() * 4.5), bend, straight)] : [];
  }
  const way = -Math.sign(slope);
  const bend = Math.min(3, Math.ceil(run / 2));
  const ramp = swing(way * bend * (15 + random() * 5), bend, Math.max(0, Math.min(2, run - 2 * bend)));
  if (run < 8 || (slope < 0 && random() < 0.4)) return [ramp];
  const leg = Math.min(run - 8, 1 + pick(2));
  const hairpins = swing(way * (slope > 0 ? 172 : 150), 4, leg);
  const approaches = [0, 1, 2, 3, 4, 5].filter((spaces) => spaces <= run - 7);
  return [
    ...approaches.map((spaces) => [...Array(spaces).fill(0), ...hairpins]),
    swing(way * 132, 4, 0),
    swing(way * 100, 4, 0),
    ramp,
  ];
}

/**
 * @param {Pose} from
 * @param {number[]} turns
 * @param {Plan[]} plans
 * @returns {Arc[]}
 */
function trace(from, turns, plans) {
  let pose = from;
  return turns.map((turn, index) => {
    // A space on a bend is longer, so that its inside lane still holds a rider.
    const inside = Math.abs(turn) * LANE * (plans[index].width > 3 ? 1.45 : 1.1);
    const arc = { ...pose, turn, length: SPACE * plans[index].stretch + inside };
    pose = along(arc, 1);
    return arc;
  });
}

/**
 * Lays an arc for each planned space.
 * @param {Plan[]} plans
 * @param {number} first the first plan that may bend
 * @param {number} last the plan from which the road is straight again
 * @param {() => number} random
 * @returns {Arc[]}
 */
export function layBends(plans, first, last, random) {
  /** @type {Arc[]} */
  const arcs = [];
  /** @type {Grid<{x: number, y: number, index: number}>} */
  const laid = new Grid(APART);
  let pose = { x: 0, y: 0, heading: 0 };
  let east = 0;
  let side = -1;

  const isFree = (/** @type {Pose} */ { x, y }, /** @type {number} */ index) =>
    laid
      .around(x, y, APART)
      .every((old) => index - old.index <= NEIGHBOURS || Math.hypot(old.x - x, old.y - y) >= APART);

  const fits = (/** @type {Arc[]} */ trial) => {
    const end = along(trial[trial.length - 1], 1);
    const beyond = Math.ceil((east + APART - end.x) / SPACE);
    const onward = Array.from({ length: beyond }, (_, step) => ({ ...end, x: end.x + step * SPACE }));
    return [...trial, ...onward].every((point, step) => isFree(point, arcs.length + step));
  };

  while (arcs.length < plans.length) {
    const at = arcs.length;
    const slope = Math.sign(plans[at].slope);
    let run = 0;
    while (at + run < last && run < 16 && Math.sign(plans[at + run].slope) === slope) run++;
    const ahead = plans.slice(at, at + 20);
    const chosen =
      (at >= first && run ? swings(slope, run, side, random) : [])
        .map((turns) => trace(pose, turns, ahead))
        .find(fits) ?? trace(pose, [0], ahead);
    for (const arc of chosen) {
      laid.add({ x: arc.x, y: arc.y, index: arcs.length }, arc.x, arc.y);
      east = Math.max(east, arc.x);
      arcs.push(arc);
    }
    const end = along(chosen[chosen.length - 1], 1);
    if (chosen.length > 1) side = end.y < pose.y ? 1 : -1;
    pose = { ...end, heading: 0 };
  }
  return arcs;
}
