/** Everything on the board that stands still. Any part of it can be painted on its own. */
import { grown, overlap } from "../road/grid.js";
import { Fields } from "./fields.js";
import { REACH } from "./props.js";
import { regionOf } from "./regions.js";
import { Roadside } from "./roadside.js";
import { lineAlong, paintRoad } from "./tarmac.js";
import { Water } from "./water.js";
import { paintWeather } from "./weather.js";

/** @import { Weather } from "../../types.js" */
/** @import { Box } from "../road/grid.js" */
/** @import { Road } from "../road/road.js" */
/** @import { Pen } from "./pen.js" */

export class Scenery {
  #weather;
  #road;
  #water;
  #roadside;
  #fields;

  /**
   * @param {Road} road
   * @param {Weather[]} weather
   */
  constructor(road, weather) {
    this.#weather = weather;
    const region = regionOf(road.course);
    this.#road = road;
    this.#water = new Water(road, Boolean(region.sea));
    this.#roadside = new Roadside(road, this.#water, region, weather);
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
    pen.lightFor("road");
    paintRoad(pen, road, road.spacesIn(box), this.#roadside.signs);
    paintWeather(pen, road, nearby, this.#weather);
    this.#paintProps(pen, box);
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
    const sight = grown(box, 28);
    const props = [
      ...this.#fields.within(ground).flatMap((field) => field.props),
      ...this.#roadside.near(box),
    ]
      .filter((prop) => overlap(prop.box, sight) && (pen.detailed || prop.height > 24))
      .sort((a, b) => a.y - b.y || a.x - b.x);
    for (const prop of props) {
      pen.lightFor(prop.lettering ? "signs" : "land");
      pen.picture(prop.picture, prop);
      if (prop.emblem) pen.picture(prop.emblem.picture, { x: prop.x, y: prop.y + prop.emblem.y, scale: 1.1 });
    }
  }
}
