/** Where everything on a course lies. A distance counts spaces: space 5 runs from distance 4 to 5. */
import { along, KERB, LANE, layBends } from "./bends.js";
import { boxOf, Grid, grown } from "./grid.js";
import { seeded } from "./luck.js";

/** @import { Course } from "../../types.js" */
/** @import { Arc, Pose } from "./bends.js" */
/** @import { Box } from "./grid.js" */
/** @typedef {{width: number, slope: number, cobbles: boolean, stretch: number}} Surface */

/** Unmarked road before the start and after the finish, enough to run out of sight. */
const RUN_OFF = 90;
/** The first spaces are long and straight, since a start may crowd eight riders into each. */
const START_SPACES = 3;
const FULL_WIDTH = 4;
const HALF_BED = (FULL_WIDTH * LANE) / 2 + KERB;

/** How high the road is drawn above the land, at most. */
const HIGHEST_WALL = 54;

export class Road {
  /** The road's height above the land at each whole distance. */
  #relief = [0];
  /** @type {Surface[]} */
  #surfaces;
  /** @type {Arc[]} */
  #arcs;
  /** @type {Grid<Pose & {space: number}>} */
  #centres = new Grid(160);

  /** @param {Course} course */
  constructor(course) {
    this.course = course;
    this.length = course.length;
    const plain = Array(RUN_OFF).fill({ width: FULL_WIDTH, slope: 0, cobbles: false, stretch: 1 });
    const marked = course.road
      .flatMap(({ length, width, slope, cobbles }) => Array(length).fill({ width, slope, cobbles }))
      .map((surface, index) => ({ ...surface, stretch: index < START_SPACES ? 1.8 : 1 }));
    this.#surfaces = [...plain, ...marked, ...plain];
    for (const { slope } of marked) {
      const height =
        this.#relief[this.#relief.length - 1] + (slope > 0 ? 6 + 2 * slope : slope < 0 ? -8 : -18);
      this.#relief.push(Math.max(0, Math.min(HIGHEST_WALL, height)));
    }
    const random = seeded(course.game, course.landscape ?? "");
    this.#arcs = layBends(this.#surfaces, RUN_OFF + START_SPACES, RUN_OFF + this.length - 1, random);
    for (let space = 1 - RUN_OFF; space <= this.length + RUN_OFF; space++) {
      for (const share of [0.75, 0.25]) {
        const pose = this.at(space - share);
        this.#centres.add({ ...pose, space }, pose.x, pose.y);
      }
    }
    /** The middle of each space of the course, from the first. */
    this.middles = marked.map((_, index) => this.at(index + 0.5));
    this.bounds = boxOf([this.at(-6), ...this.middles, this.at(this.length + 6)]);
  }

  /** @param {number} space */
  #index(space) {
    return Math.max(0, Math.min(this.#arcs.length - 1, space - 1 + RUN_OFF));
  }

  /** @param {number} space */
  surface(space) {
    return this.#surfaces[this.#index(space)];
  }

  /** How high the road stands above the land. Past the finish it stays level. @param {number} distance */
  relief(distance) {
    const within = Math.max(0, Math.min(this.length, distance));
    const [low, high] = [this.#relief[Math.floor(within)], this.#relief[Math.ceil(within)]];
    return low + (high - low) * (within % 1);
  }

  /** @param {number} space */
  turn(space) {
    return this.#arcs[this.#index(space)].turn;
  }

  /**
   * @param {number} distance
   * @param {number} [offset] to the riders' right of the centre line
   * @returns {Pose}
   */
  at(distance, offset = 0) {
    const index = this.#index(Math.floor(distance) + 1);
    const { x, y, heading } = along(this.#arcs[index], distance + RUN_OFF - index);
    return { x: x - offset * Math.sin(heading), y: y + offset * Math.cos(heading), heading };
  }

  /**
   * The offset of a lane's middle. Lane 0, the racing line, is on the riders' right.
   * @param {number} space
   * @param {number} lane
   */
  lane(space, lane) {
    return ((this.surface(space).width - 1) / 2 - lane) * LANE;
  }

  /**
   * Half the width of the road's bed, kerb included. It tapers inside the narrower of two spaces.
   * @param {number} distance
   */
  halfBed(distance) {
    const space = Math.floor(distance) + 1;
    const share = distance - space + 1;
    const lanes = (/** @type {number} */ at) => (at <= START_SPACES ? FULL_WIDTH : this.surface(at).width);
    const own = lanes(space);
    const blend = (/** @type {number} */ other, /** @type {number} */ part) =>
      own + Math.max(0, other - own) * part * part * (3 - 2 * part);
    return (Math.max(blend(lanes(space - 1), 1 - share), blend(lanes(space + 1), share)) * LANE) / 2 + KERB;
  }

  /**
   * Points round the part of the road between two distances and two offsets.
   * @param {number} from
   * @param {number} to
   * @param {(distance: number) => number} right
   * @param {(distance: number) => number} [left] by default the mirror of `right`
   */
  outline(from, to, right, left = (distance) => -right(distance)) {
    const steps = Math.max(1, Math.ceil((to - from) * 6));
    const distances = Array.from({ length: steps + 1 }, (_, step) => from + ((to - from) * step) / steps);
    return [
      ...distances.map((distance) => this.at(distance, right(distance))),
      ...distances.toReversed().map((distance) => this.at(distance, left(distance))),
    ];
  }

  /**
   * The spaces that may show in a box, in order.
   * @param {Box} box
   */
  spacesIn(box) {
    const centres = this.#centres.within(grown(box, HALF_BED + LANE));
    return [...new Set(centres.map((centre) => centre.space))].sort((a, b) => a - b);
  }

  /**
   * The space whose bed a box touches, if any.
   * @param {Box} box
   */
  spaceUnder(box) {
    let nearest = Number.POSITIVE_INFINITY;
    let found;
    for (const { x, y, space } of this.#centres.within(grown(box, HALF_BED))) {
      const away = Math.hypot(
        Math.max(box.left - x, 0, x - box.right),
        Math.max(box.top - y, 0, y - box.bottom),
      );
      if (away < nearest && away <= HALF_BED + 2 && away <= this.halfBed(space - 0.5) + 2) {
        nearest = away;
        found = space;
      }
    }
    return found;
  }

  /**
   * The space of the course nearest to a point, however far away.
   * @param {number} x
   * @param {number} y
   */
  nearest(x, y) {
    let best = { space: 1, away: Number.POSITIVE_INFINITY };
    this.middles.forEach((middle, index) => {
      if (Math.abs(middle.x - x) > best.away) return;
      const away = Math.hypot(middle.x - x, middle.y - y);
      if (away < best.away) best = { space: index + 1, away };
    });
    return best;
  }
}
