/** What lines the road: signs first, then towns, crowds and avenues in the room that is left. */
import { CHURCH } from "../art/buildings.js";
import { BALE, CARAVAN, SPECTATORS } from "../art/crowd.js";
import { Grid, grown, overlap } from "../road/grid.js";
import { oneOf, seeded } from "../road/luck.js";
import { milestone, REACH, stand } from "./props.js";

/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Model, Prop } from "./props.js" */
/** @import { Region } from "./regions.js" */
/** @import { Water } from "./water.js" */

/** @type {(from: number, to: number) => number[]} */
const spaces = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n);

export class Roadside {
  /** @type {Grid<Prop>} */
  #props = new Grid(200);
  #road;
  #water;
  #region;

  /**
   * @param {Road} road
   * @param {Water} water
   * @param {Region} region
   * @param {import("./signs.js").Sign[]} signs
   */
  constructor(road, water, region, signs) {
    this.#road = road;
    this.#water = water;
    this.#region = region;
    const { course, length } = road;
    const narrows = course.road.filter(
      ({ slope, width = 4, cobbles }) => slope === 0 && width < 4 && !cobbles,
    );
    const centres = [-2, length + 3, ...[...course.places, ...course.sprints].map(({ at }) => at)];
    const built = (/** @type {number} */ centre) => (road.surface(centre).slope ? 1 : 2);
    /** The spaces that run through a town, or a hamlet on a slope. */
    this.towns = new Set([
      ...spaces(-6, 2),
      ...spaces(length, length + 7),
      ...centres.flatMap((centre) => spaces(centre - built(centre), centre + built(centre))),
      ...narrows.flatMap(({ from, to }) => spaces(from - 1, to + 1)),
    ]);
    for (const { distance, model } of signs) this.#post(model, distance);
    for (let space = 10; space < length; space += 10) this.#place(milestone(space), space - 0.5, 1, 7);
    const crowds = new Set([
      ...spaces(-4, 3),
      ...[length + 2, length - 3, ...[...course.summits, ...course.sprints].map(({ at }) => at)].flatMap(
        (at) => spaces(at - 4, at + 1),
      ),
    ]);
    for (const space of spaces(-12, length + 12)) this.#gather(space, crowds.has(space));
    for (const centre of centres)
      if (!road.surface(centre).slope && seeded("parish", centre)() < 0.6)
        this.#place(CHURCH, centre + 1.5, -1, 34);
    for (const space of spaces(-12, length + 12)) this.#build(space);
  }

  /** @param {Box} box */
  near(box) {
    return this.#props.within(grown(box, REACH / 2));
  }

  /** Whether a box is free of road, water and whatever stands by the road. @param {Box} box */
  isFree(box) {
    const taken = this.near(box).some((prop) => overlap(prop.box, box));
    return !taken && this.#road.spaceUnder(box) === undefined && !this.#water.floods(box);
  }

  /**
   * Stands something beside the road, if there is room.
   * @param {Model} model
   * @param {number} distance
   * @param {number} side 1 for the riders' right, -1 for their left
   * @param {number} gap from the kerb
   */
  #place(model, distance, side, gap) {
    const { heading } = this.#road.at(distance);
    const depth =
      (Math.abs(Math.sin(heading)) * model.width + Math.abs(Math.cos(heading)) * model.height) / 2;
    const { x, y } = this.#road.at(distance, side * (this.#road.halfBed(distance) + gap + depth));
    // Below a raised road, it stands at the foot of the wall.
    const drop = Math.max(0, side * Math.cos(heading)) * this.#road.relief(distance);
    const prop = stand(model, x, y + drop + model.height / 2);
    // Neighbours may overlap a little, as they do in any street or crowd.
    const free = this.isFree(grown(prop.box, model.lettering ? 3 : -Math.min(model.width * 0.3, 7)));
    if (free) this.#props.add(prop, prop.x, prop.y);
    return free;
  }

  /**
   * Finds a sign the nearest free place, above the road if it can.
   * @param {Model} model
   * @param {number} distance
   */
  #post(model, distance) {
    const above = Math.cos(this.#road.at(distance).heading) > 0 ? -1 : 1;
    for (const gap of [14, 36, 95, 180]) {
      for (const side of [above, -above]) {
        for (const shift of [0, 0.6, -0.6]) if (this.#place(model, distance + shift, side, gap)) return;
      }
    }
  }

  /**
   * @param {number} space
   * @param {boolean} packed
   */
  #gather(space, packed) {
    const random = seeded("crowd", space);
    const { slope, cobbles, width } = this.#road.surface(space);
    const keen =
      cobbles || (slope > 0 && width < 3) ? 0.6 : slope > 0 ? 0.15 : this.towns.has(space) ? 0.2 : 0;
    const share = packed ? 0.85 : random() < 0.1 ? 0.45 : keen;
    for (const side of [-1, 1]) {
      const outsideOfBend = side * this.#road.turn(space) < -0.4;
      if (slope < 0 && outsideOfBend)
        for (const step of [0.15, 0.5, 0.85]) this.#place(BALE, space - step, side, 2);
      for (let place = 0; place < (packed ? 8 : 5); place++) {
        if (random() > share) continue;
        const distance = space - ((place % 5) + random() * 0.5) / 5;
        this.#place(oneOf(SPECTATORS, random), distance, side, (place < 5 ? 0 : 17) + random() * 4);
      }
      if (slope > 0 && random() < 0.08) this.#place(CARAVAN, space - 0.5, side, 34);
    }
  }

  /** @param {number} space */
  #build(space) {
    const random = seeded("street", space);
    const { houses, avenue } = this.#region;
    if (this.towns.has(space)) {
      for (const side of [-1, 1]) {
        for (const gap of [8, 30, 50, 90]) {
          const model = random() < 0.85 ? oneOf(houses, random) : avenue[0];
          if (gap < 40 || (!this.#road.surface(space).slope && random() < 0.5))
            this.#place(model, space - random(), side, gap);
        }
      }
      return;
    }
    const stretch = seeded("avenue", Math.floor(space / 7));
    if (stretch() < 0.35 && this.#road.surface(space).slope === 0)
      this.#place(oneOf(avenue, stretch), space - 0.5, -1, 5);
  }
}
