/** Everything on the board that stands still. Any part of it can be painted on its own. */
import { grown, overlap } from "../road/grid.js";
import { paintDrifts } from "./drifts.js";
import { paintEmbankments } from "./embankments.js";
import { Fields } from "./fields.js";
import { REACH, stand } from "./props.js";
import { regionOf } from "./regions.js";
import { Roadside } from "./roadside.js";
import { lineAlong, paintRoad } from "./tarmac.js";
import { Water } from "./water.js";

/** @import { Decor } from "../../games/game.js" */
/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

/** From afar, props lower than this many pixels are left out. */
const SMALLEST = 5.5;
/** From afar, signs look as they do at this zoom. */
const HEADLINE_ZOOM = 0.6;

export class Scenery {
  #decor;
  #road;
  #water;
  #roadside;
  #fields;

  /**
   * @param {Road} road
   * @param {Decor} decor with every sign of the course
   */
  constructor(road, decor) {
    this.#decor = decor;
    const region = regionOf(road.course);
    this.#road = road;
    this.#water = new Water(road, Boolean(region.sea));
    this.#roadside = new Roadside(road, this.#water, region, decor.signs);
    this.#fields = new Fields(road, region, this.#roadside, this.#water);
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   */
  paint(pen, box) {
    const road = this.#road;
    const nearby = road.spacesIn(grown(box, 160));
    const centreLine = (/** @type {number} */ space) => lineAlong(road, space - 1, space, () => 0);
    pen.lightFor("land");
    this.#fields.paint(pen, box);
    pen.stroke("#b3c77e", 196, nearby.map(centreLine));
    const paved = nearby.filter((space) => this.#roadside.towns.has(space) && !road.surface(space).slope);
    pen.stroke("#c9ba94", 306, paved.map(centreLine));
    pen.stroke("#e0d2ae", 298, paved.map(centreLine));
    this.#water.paint(pen, box);
    const bridges = this.#water.bridges.filter((space) => nearby.includes(space));
    for (const [colour, more] of /** @type {const} */ ([
      ["#6b6257", 16],
      ["#cdb890", 13],
    ])) {
      pen.fill(
        colour,
        bridges.map((space) =>
          road.outline(space - 1.6, space + 0.6, (distance) => road.halfBed(distance) + more),
        ),
      );
    }
    paintEmbankments(pen, road, nearby);
    pen.lightFor("road");
    paintRoad(pen, road, road.spacesIn(box), this.#decor);
    paintDrifts(pen, road, nearby, this.#decor.drifts);
    this.#paintProps(pen, box);
    if (!pen.detailed) this.#paintHeadlines(pen, box);
  }

  /**
   * From afar the signs are drawn large enough to read, as many as there is room for.
   * @param {Pen} pen
   * @param {Box} box
   */
  #paintHeadlines(pen, box) {
    const scale = HEADLINE_ZOOM / pen.zoom;
    /** @type {Box[]} */
    const taken = [];
    pen.lightFor("signs");
    for (const { distance, model } of this.#decor.signs) {
      const { x, y } = this.#road.at(distance);
      if (model.emblem || x < box.left - 900 * scale || x > box.right + 900 * scale) continue;
      const [across, down] = [(model.width * scale) / 2 + 110, model.height * scale];
      const sign = [
        [0, -100],
        [0, 100 + down],
        [-across, down / 2],
        [across, down / 2],
        [0, -260],
        [0, 220 + down],
        [-across, 0],
        [across, 0],
      ]
        .map(([right, below]) => stand(model, x + right, y + below, scale))
        .find(
          (prop) =>
            this.#road.spaceUnder(prop.box) === undefined && !taken.some((other) => overlap(other, prop.box)),
        );
      if (!sign) continue;
      taken.push(sign.box);
      if (overlap(grown(sign.box, 20 * scale), box)) pen.picture(sign.picture, sign);
    }
  }

  /**
   * @param {Pen} pen
   * @param {Box} box
   */
  #paintProps(pen, box) {
    // Tall things that stand below the box reach up into it.
    const ground = {
      left: box.left - REACH / 2,
      top: box.top,
      right: box.right + REACH / 2,
      bottom: box.bottom + REACH / 1.5,
    };
    const sight = grown(box, 40);
    const props = [
      ...this.#fields.within(ground).flatMap((field) => field.props),
      ...this.#roadside.near(box),
    ]
      .filter(
        (prop) =>
          overlap(prop.box, sight) &&
          (pen.detailed || (prop.height * pen.zoom > SMALLEST && !prop.lettering)),
      )
      .sort((a, b) => a.y - b.y || a.x - b.x);
    for (const prop of props) {
      pen.lightFor(prop.lettering ? "signs" : "land");
      pen.picture(prop.picture, prop);
      if (prop.emblem) pen.picture(prop.emblem.picture, { x: prop.x, y: prop.y + prop.emblem.y, scale: 1.1 });
    }
  }
}
