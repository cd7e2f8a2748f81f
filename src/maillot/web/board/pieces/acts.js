/** How the events of any game are acted out. An act returns the milliseconds to wait before the next. */
import { ordinal } from "../../lib/i18n.js";
import { SYMBOLS } from "../art/symbols.js";

/** @import { RaceEvent, View } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Peloton } from "./peloton.js" */
/** @import { RiderPiece } from "./rider-piece.js" */

/**
 * @typedef {object} Stage
 * @property {Peloton} peloton
 * @property {number} pace how many times slower than normal; 0 is at once
 * @property {number} motion the same for travel, which a viewer may have turned off
 * @property {(...distances: number[]) => void} watch asks the camera to keep these places in sight
 * @property {(change: Partial<View>) => void} amend changes what the cars and the scenery are drawn from
 */

/** @typedef {(event: RaceEvent, stage: Stage, piece: RiderPiece, next?: RaceEvent) => number} RiderAct */
/** @typedef {(event: RaceEvent, stage: Stage) => number} RaceAct */

const BUBBLE = 1500;
/** A move takes this long, and a little longer for each space. */
const MOVE = 300;
const A_SPACE = 42;
const LONGEST_MOVE = 1200;

/**
 * @param {Stage} stage
 * @param {RiderPiece} piece
 * @param {string} text
 * @param {"good" | "bad" | "plain"} tone
 * @param {Picture} [emblem]
 */
export function exclaim({ pace }, piece, text, tone, emblem) {
  if (pace) piece.exclaim(text, tone, BUBBLE * Math.max(pace, 0.6), emblem);
}

/** @type {RiderAct} */
export function turnTo(event, stage, piece) {
  stage.peloton.point(event.rider);
  stage.watch(piece.goal.distance);
  return 130;
}

/**
 * @param {Stage} stage
 * @param {RiderPiece} piece
 * @param {{text: string, emblem: Picture, fallen: number[]}} mishap
 */
export function suffer(stage, piece, { text, emblem, fallen }) {
  stage.watch(piece.goal.distance);
  exclaim(stage, piece, text, "bad", emblem);
  if (stage.motion) for (const id of fallen) stage.peloton.riders[id].tumble(1100 * stage.motion);
  return 850;
}

/** @type {RiderAct} */
function score({ points, kind }, stage, piece) {
  if (points) exclaim(stage, piece, `+${points}`, "good", kind === "summit" ? SYMBOLS.climb : undefined);
  return points ? 200 : 0;
}

/** @type {Record<string, RiderAct>} */
const RIDER_ACTS = {
  summit: score,
  sprint: score,

  place({ to = 0 }, stage, piece) {
    stage.peloton.move(piece, to, MOVE * stage.motion);
    stage.watch(to);
    return 110;
  },

  move({ rider, from = 0, to = 0 }, stage, piece, next) {
    const duration = Math.min(LONGEST_MOVE, MOVE + Math.abs(to - from) * A_SPACE);
    stage.peloton.point(rider);
    stage.peloton.move(piece, to, duration * stage.motion);
    stage.watch(piece.spot.distance, piece.goal.distance);
    // A rider on his wheel goes with him; anyone else sets off as he slows.
    return next?.how === "wheel" ? 60 : duration * 0.5;
  },

  card({ card }, stage, piece) {
    if (card) exclaim(stage, piece, card.name, "plain");
    return 420;
  },

  finish({ place }, stage, piece) {
    if (!place || place > 3) return 0;
    stage.watch(piece.goal.distance);
    exclaim(stage, piece, ordinal(place), "good");
    return place === 1 ? 900 : 300;
  },

  out(_, _stage, piece) {
    piece.update({ status: "out" });
    return 300;
  },
};

/** @type {Record<string, RaceAct>} */
const RACE_ACTS = {
  stage_start({ riders = [] }, stage) {
    stage.peloton.enter(riders);
    stage.watch(0);
    return 0;
  },

  stage_end(_, { peloton }) {
    peloton.point(null);
    return 700;
  },
};

/**
 * @param {RaceEvent} event
 * @param {Stage} stage
 * @param {RaceEvent} [next]
 */
export function act(event, stage, next) {
  const piece = stage.peloton.riders[event.rider];
  const { raceActs, riderActs } = stage.peloton.game.board;
  const raceAct = raceActs[event.kind] ?? RACE_ACTS[event.kind];
  const riderAct = riderActs[event.kind] ?? RIDER_ACTS[event.kind];
  const wait = raceAct?.(event, stage) ?? (piece && riderAct?.(event, stage, piece, next));
  return (wait ?? 0) * stage.pace;
}
