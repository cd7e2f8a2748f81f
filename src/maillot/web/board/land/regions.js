/** What grows, and what is built, in each kind of landscape. */
import * as built from "../art/buildings.js";
import * as nature from "../art/nature.js";

/** @import { Sprite } from "../art/picture.js" */

/**
 * @typedef {object} Crop
 * @property {string[]} grounds
 * @property {[colour: string, width: number, gap?: number][]} [rows] strokes along each row, dotted if they have a gap
 * @property {number} [spacing] between rows
 * @property {Sprite[]} [props]
 * @property {number} [count] of props in a field
 * @property {boolean} [wild] without hedges
 */

const GRASS = ["#a9c271", "#9dba6b", "#b5c878"];
const ALP = ["#a5bd7d", "#9fb879", "#abc183"];

/** @satisfies {Record<string, Crop>} */
const CROPS = {
  wheat: {
    grounds: ["#ecce74", "#e8c464"],
    rows: [["#d9ae4d", 2]],
    spacing: 13,
    props: [nature.HAYSTACK],
    count: 2,
  },
  plough: { grounds: ["#cfab7a"], rows: [["#bb9463", 4]], spacing: 13 },
  greens: { grounds: ["#bfc97c"], rows: [["#8daf5c", 7]], spacing: 16 },
  sunflowers: {
    grounds: ["#7fa04e"],
    rows: [
      ["#5d8743", 10],
      ["#f2bd2f", 14, 17],
      ["#6d4526", 5.5, 17],
    ],
    spacing: 20,
  },
  vines: {
    grounds: ["#dcc08a", "#d4b37c"],
    rows: [
      ["#46763f", 7],
      ["#5f9549", 13, 16],
      ["#85b25c", 7, 16],
    ],
    spacing: 22,
  },
  lavender: {
    grounds: ["#d9c79c"],
    rows: [
      ["#8570b5", 13, 9],
      ["#a893d1", 6, 9],
    ],
    spacing: 20,
  },
  pasture: { grounds: GRASS, props: [nature.COW, nature.COW, ...nature.FLOWERS], count: 6 },
  meadow: { grounds: GRASS, props: [...nature.FLOWERS, nature.BUSH, nature.OAKS[1]], count: 7 },
  orchard: { grounds: GRASS, props: [nature.APPLE], count: 7 },
  olives: { grounds: ["#d8c686", "#cfc383"], props: [nature.OLIVE, nature.OLIVE, nature.CYPRESS], count: 7 },
  scrub: {
    grounds: ["#c9c380"],
    props: [nature.PARASOL_PINE, nature.BUSH, nature.ROCK],
    count: 5,
    wild: true,
  },
  wood: { grounds: ["#82a660"], props: nature.OAKS, count: 16, wild: true },
  firs: { grounds: ["#90ae70", "#97b375"], props: nature.FIRS, count: 18, wild: true },
  knolls: { grounds: GRASS, props: nature.KNOLLS, count: 1, wild: true },
  alp: {
    grounds: ALP,
    props: [nature.SHEEP, nature.SHEEP, nature.ROCK, ...nature.FLOWERS, ...nature.FIRS],
    count: 9,
    wild: true,
  },
  scree: {
    grounds: ["#b4c096", "#aebe8d"],
    props: [nature.ROCK, nature.ROCK, nature.FIRS[0], nature.FLOWERS[1]],
    count: 6,
    wild: true,
  },
};

/**
 * @typedef {object} Region
 * @property {Crop[]} low the crops of the plains and valleys, the commonest repeated
 * @property {Crop[]} high those round the climbs
 * @property {Sprite[]} houses
 * @property {Sprite[]} avenue trees that line the road
 * @property {Sprite[]} landmarks
 * @property {boolean} [sea]
 * @property {boolean} [peaks]
 */

const { wheat, plough, greens, sunflowers, vines, lavender, pasture, meadow, orchard } = CROPS;
const { olives, scrub, wood, firs, knolls, alp, scree } = CROPS;

/** The ground of a high mountain, in any region. */
export const HEIGHTS = [alp, alp, scree, scree, firs];

/** @type {Region} */
const FARMLAND = {
  low: [wheat, wheat, sunflowers, sunflowers, greens, plough, pasture, meadow, orchard, wood],
  high: [pasture, wood, meadow, knolls, wheat],
  houses: built.STONE_HOUSES,
  avenue: [nature.POPLAR, nature.OAKS[1]],
  landmarks: [built.WINDMILL, built.CHATEAU],
};

/** @type {Record<string, Region>} */
const REGIONS = {
  farmland: FARMLAND,
  hills: {
    ...FARMLAND,
    low: [pasture, meadow, knolls, knolls, wood, wheat, greens, orchard],
    high: [knolls, knolls, wood, firs, pasture],
  },
  forest: {
    ...FARMLAND,
    low: [wood, wood, wood, firs, firs, meadow],
    high: [firs, firs, firs, wood, knolls],
    avenue: nature.OAKS,
    landmarks: [built.CHATEAU],
  },
  vineyards: {
    ...FARMLAND,
    low: [vines, vines, vines, vines, sunflowers, meadow, wheat, wood],
    high: [vines, vines, wood, knolls],
    landmarks: [built.CHATEAU],
  },
  coast: {
    low: [pasture, meadow, greens, wheat, orchard, scrub],
    high: [scrub, knolls, pasture, wood],
    houses: built.SEASIDE_HOUSES,
    avenue: [nature.PARASOL_PINE],
    landmarks: [built.WINDMILL],
    sea: true,
  },
  north: {
    low: [plough, greens, greens, wheat, wheat, pasture, pasture, meadow, wood],
    high: [pasture, wood, greens],
    houses: built.BRICK_HOUSES,
    avenue: [nature.POPLAR],
    landmarks: [built.WINDMILL, built.PITHEAD],
  },
  south: {
    low: [lavender, lavender, olives, olives, vines, sunflowers, wheat, scrub],
    high: [scrub, scrub, olives, lavender],
    houses: built.OCHRE_HOUSES,
    avenue: [nature.CYPRESS, nature.PARASOL_PINE],
    landmarks: [built.WINDMILL],
  },
  mountains: {
    low: [pasture, meadow, firs, alp, alp, wood],
    high: [firs, firs, alp, alp],
    houses: [...built.CHALETS, ...built.CHALETS, ...built.SEASIDE_HOUSES.slice(0, 3)],
    avenue: nature.FIRS,
    landmarks: [built.CHURCH],
    peaks: true,
  },
};

/** For a stage that names no landscape. @type {Record<string, string>} */
const BY_KIND = { mountain: "mountains", hilly: "hills", cobbled: "north" };

/** @param {import("../../types.js").Course} course */
export function regionOf({ landscape, kind }) {
  return REGIONS[landscape || BY_KIND[kind]] ?? FARMLAND;
}
