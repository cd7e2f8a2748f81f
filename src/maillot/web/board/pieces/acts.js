/** How each kind of event is acted out. An act returns the milliseconds to wait before the next. */
import { ordinal, sentence } from "../../lib/format.js";

/** @import { RaceEvent, Weather } from "../../types.js" */
/** @import { Peloton } from "./peloton.js" */
/** @import { RiderPiece } from "./rider-piece.js" */

/**
 * @typedef {object} Stage
 * @property {Peloton} peloton
 * @property {number} pace how many times slower than normal; 0 is at once
 * @property {number} motion the same for travel, which a viewer may have turned off
 * @property {(...distances: number[]) => void} watch asks the camera to keep these places in sight
 * @property {(stretches: Weather[]) => void} forecast
 */

const BUBBLE = 1500;
/** A move takes this long, and a little longer for each space. */
const MOVE = 300;
const A_SPACE = 42;
const LONGEST_MOVE = 1200;

/** @type {Record<string, string>} */
const MISHAP_SYMBOLS = { fall: "crash", injury: "cross" };

/**
 * @param {Stage} stage
 * @param {RiderPiece} piece
 * @param {string} text
 * @param {"good" | "bad" | "plain"} tone
 * @param {string} [emblem]
 */
function exclaim({ pace }, piece, text, tone, emblem) {
  if (pace) piece.exclaim(text, tone, BUBBLE * Math.max(pace, 0.6), emblem);
}

/** @type {(event: RaceEvent, stage: Stage, piece: RiderPiece) => number} */
function turnTo(event, stage, piece) {
  stage.peloton.point(event.rider);
  stage.watch(piece.goal.distance);
  return event.why === "check" ? 450 : 130;
}

/** @type {(event: RaceEvent, stage: Stage, piece: RiderPiece) => number} */
function score({ points, kind }, stage, piece) {
  if (points) exclaim(stage, piece, `+${points}`, "good", kind === "summit" ? "climb" : undefined);
  return points ? 200 : 0;
}

/** @type {Record<string, (event: RaceEvent, stage: Stage, piece: RiderPiece, next?: RaceEvent) => number>} */
const RIDER_ACTS = {
  draw: turnTo,
  throw: turnTo,
  trial_start: turnTo,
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
    if (card) exclaim(stage, piece, card.name, "plain", card.escapes ? "escape" : undefined);
    return 420;
  },

  mishap({ what = "", saved, down = [] }, stage, piece) {
    stage.watch(piece.goal.distance);
    exclaim(
      stage,
      piece,
      saved ? "Saved!" : `${sentence(what)}!`,
      saved ? "good" : "bad",
      MISHAP_SYMBOLS[what] ?? what,
    );
    if (!saved && stage.motion && what !== "puncture" && what !== "blackout") {
      for (const fallen of [piece, ...down.map((id) => stage.peloton.riders[id])])
        fallen.tumble(1100 * stage.motion);
    }
    return 850;
  },

  service({ car }, stage, piece) {
    stage.watch(piece.goal.distance);
    stage.peloton.serve(piece, car === "neutral", 550 * stage.motion);
    piece.update({ flags: piece.rider.flags.filter((flag) => flag !== "punctured") });
    exclaim(stage, piece, "New wheel", "good", "wheel");
    return 800;
  },

  split({ place }, stage, piece) {
    if (place) exclaim(stage, piece, ordinal(place), place === 1 ? "good" : "plain", "stopwatch");
    return 450;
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

/** @type {Record<string, (event: RaceEvent, stage: Stage) => number>} */
const RACE_ACTS = {
  stage_start({ riders = [] }, stage) {
    stage.peloton.enter(riders);
    stage.watch(0);
    return 0;
  },

  weather({ stretches = [] }, stage) {
    stage.forecast(stretches);
    return 0;
  },

  broom({ to = 0 }, { peloton, motion }) {
    peloton.broom = to;
    peloton.settle(MOVE * motion);
    return 120;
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
  const wait =
    RACE_ACTS[event.kind]?.(event, stage) ?? (piece && RIDER_ACTS[event.kind]?.(event, stage, piece, next));
  return (wait ?? 0) * stage.pace;
}
