/** The sea beside a coast road, and the rivers that a road bridges. */
import { CREAM } from "../art/palette.js";
import { covering, grown } from "../road/grid.js";

/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

const WATER = "#5ba3bd";
const SAND = "#f1dfae";
const BAY = 150;
const RIVER = 62;
const BEACH = 56;

export class Water {
  /** How far south the road comes in each bay of the coast. @type {Map<number, number>} */
  #south = new Map();
  #road;
  #sea;

  /**
   * @param {Road} road
   * @param {boolean} sea
   */
  constructor(road, sea) {
    this.#road = road;
    this.#sea = sea;
    for (const { x, y } of road.middles) {
      for (let bay = Math.round(x / BAY) - 2; bay <= Math.round(x / BAY) + 2; bay++) {
        this.#south.set(bay, Math.max(y, this.#south.get(bay) ?? y));
      }
    }
    /** The spaces that are bridges. @type {number[]} */
    this.bridges = [];
    for (let space = 15; space < road.length - 8; space++) {
      if (!this.#canBridge(space)) continue;
      this.bridges.push(space);
      space += 56;
    }
  }

  /** A river needs level road, which passes it only once. @param {number} space */
  #canBridge(space) {
    const { x, heading } = this.#road.at(space - 0.5);
    const level = [-3, -2, -1, 0, 1, 2, 3].every((step) => this.#road.surface(space + step).slope === 0);
    const once = () =>
      this.#road.middles.every((other, at) => Math.abs(other.x - x) > 220 || Math.abs(at - space) < 7);
    return level && Math.abs(heading) < 0.3 && once();
  }

  /** Where the waves break, or infinity inland. @param {number} x */
  shore(x) {
    if (!this.#sea) return Number.POSITIVE_INFINITY;
    const end = this.#road.middles[x < this.#road.middles[0].x ? 0 : this.#road.length - 1];
    const south = (/** @type {number} */ bay) => this.#south.get(bay) ?? end.y;
    const bay = Math.round(x / BAY);
    const share = x / BAY - bay + 0.5;
    const smooth =
      ((1 - share) ** 2 * south(bay - 1) + share ** 2 * south(bay + 1)) / 2 +
      (0.5 + share - share ** 2) * south(bay);
    return smooth + 205 + 26 * Math.sin(x / 190) + 9 * Math.sin(x / 67);
  }

  /**
   * The course of each river that may show in a box.
   * @param {Box} box
   * @returns {((y: number) => number)[]}
   */
  #rivers({ left, right }) {
    return this.bridges
      .map((space) => this.#road.middles[space - 1])
      .filter(({ x }) => x > left - 200 && x < right + 200)
      .map(
        (bridge) => (y) =>
          bridge.x + 44 * Math.sin((y - bridge.y) / 130) ** 3 + 50 * Math.sin((y - bridge.y) / 410),
      );
  }

  /** Whether something with this outline would stand in water or on the beach. @param {Box} box */
  floods(box) {
    const { left, right, bottom } = grown(box, RIVER / 2 + 8);
    const wet = this.#rivers(box).some((river) => river(box.bottom) > left && river(box.bottom) < right);
    return wet || bottom > Math.min(this.shore(left), this.shore(right)) - BEACH / 2;
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   */
  paint(pen, box) {
    const { left, top, right, bottom } = grown(box, 60);
    const coast = (/** @type {number} */ out) =>
      covering(left, right, 20).map((x) => ({ x, y: this.shore(x) + out }));
    const flood = (/** @type {string} */ colour, /** @type {number} */ out) => {
      const line = coast(out);
      const floor = Math.max(bottom, ...line.map(({ y }) => y));
      pen.fill(colour, [[...line, { x: right + 40, y: floor }, { x: left - 20, y: floor }]]);
    };
    if (this.#sea) flood(SAND, -BEACH);
    for (const river of this.#rivers(box)) {
      const points = covering(top, bottom, 20).map((y) => ({ x: river(y), y }));
      pen.stroke(SAND, RIVER + 14, [points]);
      pen.stroke(WATER, RIVER, [points]);
      const ripples = points
        .filter(({ y }) => y % 60 === 0)
        .map(({ x, y }) => [-8, 8].map((step) => ({ x: x + step + 12 * Math.sin(y), y })));
      pen.stroke("#b4dbe2", 2.5, ripples);
    }
    if (!this.#sea) return;
    flood("#8cc7cc", 0);
    flood(WATER, 34);
    flood("#4a8fb3", 130);
    flood("#3f7ea8", 330);
    pen.stroke(CREAM, 5, [coast(0)]);
    const crests = covering(left, right, 130).flatMap((column) =>
      covering(top, bottom, 58)
        .map((y) => ({ x: column + 40 * Math.sin(y * 7 + column), y }))
        .filter(({ x, y }) => y > this.shore(x) + 50)
        .map(({ x, y }) => [0, 3, 4, 3, 0, 3, 4, 3, 0].map((dip, n) => ({ x: x + n * 4 - 16, y: y + dip }))),
    );
    pen.stroke("#b4dbe2", 2, crests);
  }
}
