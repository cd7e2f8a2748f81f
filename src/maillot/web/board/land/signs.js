/** The signs and banners beside the road. Their lettering is squeezed to fit, never measured. */
import { t, tc, tn } from "../../lib/i18n.js";
import { BLUE, CREAM, GREEN, INK, RED, SHADE, SLATE, WOOD } from "../art/palette.js";
import { oval, rect, repeat } from "../art/picture.js";

/** @import { Course } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Model } from "./props.js" */
/** @typedef {{distance: number, model: Model, colour?: string}} Sign One with a colour has a line across the road. */

/** @type {(text: string, size: number) => number} */
const widthOf = (text, size) => Math.min(260, [...text].length * size * 0.56);

/** A town's sign, in the old enamel style. @param {string} name @returns {Model} */
function placeSign(name) {
  const width = widthOf(name, 16) + 22;
  const plate = rect(-width / 2, -42, width, 26);
  return {
    width,
    height: 44,
    picture: [
      [SHADE, oval(4, 0, 14, 3)],
      ["#e3ddcd", "M-7 0l2-18H5L7 0z"],
      [CREAM, plate],
      [RED, plate, 3],
    ],
    lettering: [{ text: name.toUpperCase(), y: -29, size: 16, colour: INK, width: width - 12 }],
  };
}

/**
 * A banner on two poles: what it marks, over the name of the place.
 * @param {string} colour
 * @param {string} heading
 * @param {string} name
 * @returns {Model}
 */
function banner(colour, heading, name) {
  const [title, caption] = name ? [name, heading] : [heading, ""];
  const width = Math.max(widthOf(title, 21), widthOf(caption, 13)) + 28;
  const [left, top] = [-width / 2, caption ? -72 : -54];
  const flags = Math.floor(width / 13);
  /** @type {Picture} */
  const picture = [
    [SHADE, oval(8, 0, width / 2, 4)],
    [WOOD, `M${left} 0V${top - 5}M${-left} 0V${top - 5}`, 3.5],
    [
      colour,
      repeat(flags, (n) => `M${left + (n * width) / flags}-25h${width / flags}l${-width / flags / 2} 9z`),
    ],
    [colour, rect(left, top, width, -24 - top)],
    [CREAM, rect(left + 3, -52, width - 6, 26)],
  ];
  const lettering = [
    { text: caption.toUpperCase(), y: -62, size: 13, colour: CREAM, width: width - 10 },
    { text: title.toUpperCase(), y: -39, size: 21, colour: INK, width: width - 16 },
  ];
  return { width, height: 5 - top, picture, lettering };
}

/** The red triangle at the foot of a climb, with the name of its summit. @param {string} name @returns {Model} */
function climbSign(name) {
  const width = Math.max(60, widthOf(name, 13) + 14);
  const triangle = "M0-84 28-38H-28z";
  return {
    width,
    height: 88,
    picture: [
      [SHADE, oval(4, 0, 12, 3)],
      [SLATE, "M0 0v-40", 3],
      [CREAM, triangle],
      [RED, triangle, 5],
      [INK, "M-17-44H16L8-59z"],
      [INK, rect(-width / 2, -33, width, 17)],
    ],
    lettering: [{ text: name.toUpperCase(), y: -24.5, size: 13, colour: CREAM, width: width - 8 }],
  };
}

/** @param {{category?: string}} summit */
function categoryName({ category }) {
  if (!category) return t("Summit");
  return category === "HC" ? t("Hors catégorie") : t("Category {category}", { category });
}

/**
 * @param {string} heading
 * @param {number[]} points
 */
function worth(heading, [best]) {
  return best ? `${heading} · ${tn("{n} pt", "{n} pts", best)}` : heading;
}

/**
 * A banner with its line across the road, before a space.
 * @type {(space: number, colour: string, heading: string, name: string) => Sign}
 */
export const lineBefore = (space, colour, heading, name) => ({
  distance: space - 1,
  colour,
  model: banner(colour, heading, name),
});

/**
 * The signs that any course has, the most important first.
 * @param {Course} course
 * @returns {Sign[]}
 */
export function signsOf({ start, finish, length, summits, sprints, checks, places }) {
  const named = [start, finish, ...[...summits, ...sprints].map(({ name }) => name)];
  const towns = places.filter(({ name }) => !named.includes(name));
  const last = summits.find(({ at }) => at === length);
  const goal = last ? `${t("Finish")} · ${categoryName(last)}` : t("Finish");
  return [
    { distance: length, model: banner(INK, goal, finish || (last?.name ?? "")) },
    { distance: 0, model: banner(INK, tc("line", "Start"), start ?? "") },
    ...summits
      .filter((summit) => summit !== last)
      .map((summit) => lineBefore(summit.at, RED, worth(categoryName(summit), summit.points), summit.name)),
    ...sprints.map(({ at, name, points }) => lineBefore(at, GREEN, worth(t("Sprint"), points), name)),
    ...checks.map(({ at, name }) => lineBefore(at, BLUE, t("Time check"), name)),
    ...towns.map(({ at, name }) => ({ distance: at - 0.5, model: placeSign(name) })),
    ...summits.map((summit) => ({ distance: summit.at - summit.length, model: climbSign(summit.name) })),
  ];
}
