/** The patchwork of fields, woods and mountains. It has no edge: each field is made when first seen. */
import { LIGHTHOUSE, PARASOLS } from "../art/buildings.js";
import { BUSH, CRAGS, PEAKS, POND, SAILBOAT, TUFT } from "../art/nature.js";
import { boxOf, covering, grown, keyOf, overlap } from "../road/grid.js";
import { heightsOf } from "../road/heights.js";
import { oneOf, seeded } from "../road/luck.js";
import { stand } from "./props.js";
import { HEIGHTS } from "./regions.js";

/** @import { Sprite } from "../art/picture.js" */
/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen, Point } from "./pen.js" */
/** @import { Prop } from "./props.js" */
/** @import { Crop, Region } from "./regions.js" */
/** @import { Roadside } from "./roadside.js" */
/** @import { Water } from "./water.js" */
/** @typedef {{corners: Point[], box: Box, crop: Crop, ground: string, upright: boolean, props: Prop[]}} Field */

const WIDE = 240;
const DEEP = 150;
/** How far a corner strays from the grid. */
const WANDER = 110;
const REMEMBERED = 12_000;

/** @type {(column: number, row: number) => Point} */
function corner(column, row) {
  const random = seeded("corner", column, row);
  return {
    x: column * WIDE + 60 * Math.sin(row * 0.8 + column * 0.2) + (random() - 0.5) * 70,
    y: row * DEEP + 55 * Math.sin(column * 0.7) + (random() - 0.5) * 44,
  };
}

/**
 * A point of a field, by its shares of the way across and down.
 * @type {(corners: Point[], across: number, down: number) => Point}
 */
function inside([a, b, c, d], across, down) {
  const blend = (/** @type {"x" | "y"} */ axis) =>
    (a[axis] + (b[axis] - a[axis]) * across) * (1 - down) + (d[axis] + (c[axis] - d[axis]) * across) * down;
  return { x: blend("x"), y: blend("y") };
}

export class Fields {
  /** @type {Map<number, Field>} */
  #known = new Map();
  #road;
  #region;
  #roadside;
  #water;
  #heights;
  #treeLine;

  /**
   * @param {Road} road
   * @param {Region} region
   * @param {Roadside} roadside
   * @param {Water} water
   */
  constructor(road, region, roadside, water) {
    this.#road = road;
    this.#region = region;
    this.#roadside = roadside;
    this.#water = water;
    this.#heights = heightsOf(road.course.road);
    this.#treeLine = region.peaks ? Math.max(...this.#heights) * 0.45 : 30;
  }

  /** @param {Box} box */
  within(box) {
    if (this.#known.size > REMEMBERED) this.#known.clear();
    const { left, top, right, bottom } = grown(box, WANDER);
    return covering(top, bottom - DEEP, DEEP).flatMap((y) =>
      covering(left, right - WIDE, WIDE).map((x) => {
        const key = keyOf(x / WIDE, y / DEEP);
        const field = this.#known.get(key) ?? this.#sow(x / WIDE, y / DEEP);
        this.#known.set(key, field);
        return field;
      }),
    );
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Field}
   */
  #sow(column, row) {
    const random = seeded("field", column, row);
    const corners = [
      corner(column, row),
      corner(column + 1, row),
      corner(column + 1, row + 1),
      corner(column, row + 1),
    ];
    const middle = inside(corners, 0.5, 0.5);
    const { space, away } = this.#road.nearest(middle.x, middle.y);
    const region = this.#region;
    const lofty = this.#heights[space] > this.#treeLine;
    const sloping = this.#road.surface(space).slope !== 0;
    const crop = oneOf(lofty ? HEIGHTS : sloping ? region.high : region.low, random);
    /** @type {Prop[]} */
    const props = [];
    /** @type {(sprite: Sprite, at: Point, scale?: number) => boolean} */
    const plant = (sprite, { x, y }, scale = 1) => {
      const prop = stand(sprite, x, y, scale);
      const free = this.#roadside.isFree(grown(prop.box, sprite.width > 200 ? 20 * scale : 3));
      if (free) props.push(prop);
      return free;
    };
    const mountainous = lofty || (region.peaks && (sloping || away > 330));
    let covered = false;
    if (mountainous && random() < (away > 420 ? 0.36 : 0.8)) {
      const peak = oneOf(region.peaks && (lofty || away > 520) ? PEAKS : CRAGS, random);
      const foot = inside(corners, random(), 0.7);
      covered = [1.1 + random() * 0.5, 0.85, 0.65, 0.5].some((scale) => plant(peak, foot, scale));
    } else if (!crop.rows && random() < 0.17) {
      covered = plant(oneOf(random() < 0.4 ? region.landmarks : region.houses, random), middle);
    }
    if (!covered && !crop.rows && random() < 0.09) covered = plant(POND, middle);
    if (!crop.rows) for (let n = 0; n < 5; n++) plant(TUFT, inside(corners, random(), random()));
    const count = crop.count ?? 0;
    for (let n = 0; n < count && crop.props; n++) {
      // Spread by the golden ratio, so that props neither clump nor line up.
      const down = covered ? 0.85 + random() * 0.15 : 0.15 + ((n * 0.618 + random() * 0.2) % 1) * 0.85;
      if (!covered || n % 2)
        plant(oneOf(crop.props, random), inside(corners, (n + 0.5) / count, down), 0.8 + random() * 0.35);
    }
    if (!crop.wild && random() < 0.5) {
      const hedge = random() < 0.4 ? oneOf(region.avenue, random) : BUSH;
      for (let n = 0; n < 4; n++) plant(hedge, inside(corners, 0.1 + n * 0.13, 0), 0.8 + random() * 0.2);
    }
    props.push(...this.#seaside(middle, random));
    return {
      corners,
      box: boxOf(corners),
      crop,
      ground: oneOf(crop.grounds, random),
      upright: random() < 0.5,
      props,
    };
  }

  /**
   * @param {Point} middle of a field
   * @param {() => number} random
   */
  #seaside({ x, y }, random) {
    const shore = this.#water.shore(x);
    if (y > shore + 90) return random() < 0.16 ? [stand(SAILBOAT, x, y)] : [];
    if (y < shore - 60) return [];
    const prop =
      random() < 0.2 ? stand(LIGHTHOUSE, x, shore + 16) : stand(oneOf(PARASOLS, random), x, shore - 16);
    const bridged = this.#water.bridges.some((space) => Math.abs(this.#road.middles[space - 1].x - x) < 130);
    return !bridged && this.#road.spaceUnder(prop.box) === undefined ? [prop] : [];
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   */
  paint(pen, box) {
    const fields = this.within(box).filter((field) => overlap(grown(field.box, 4), box));
    for (const { corners, crop, ground, upright } of fields) {
      pen.fill(ground, [corners]);
      pen.stroke(ground, 3, [[...corners, corners[0]]]);
      if (!crop.rows || (crop.spacing ?? 0) * pen.zoom < 1.5) continue;
      const count = Math.round((upright ? WIDE : DEEP) / (crop.spacing ?? 1)) - 1;
      const rows = Array.from({ length: count }, (_, n) =>
        [0.07, 0.93].map((end) =>
          upright ? inside(corners, (n + 1) / (count + 1), end) : inside(corners, end, (n + 1) / (count + 1)),
        ),
      );
      for (const [colour, width, gap] of crop.rows) {
        if (!gap || pen.detailed) pen.stroke(colour, width, rows, { dash: gap ? [0, gap] : [] });
        else if (width > 10) pen.stroke(colour, width * 0.8, rows);
      }
    }
    const hedges = fields.filter(({ crop }) => !crop.wild).map(({ corners }) => [...corners, corners[0]]);
    pen.stroke("#7d9f58", 4.5, hedges);
  }
}
