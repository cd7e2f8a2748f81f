/** The signs and banners beside the road. Their lettering is squeezed to fit, never measured. */
import { BLUE, CREAM, GREEN, INK, RED, SHADE, SLATE, WOOD } from "../art/palette.js";
import { oval, rect, repeat } from "../art/picture.js";
import { SYMBOLS } from "../art/symbols.js";

/** @import { Course, Weather } from "../../types.js" */
/** @import { Picture } from "../art/picture.js" */
/** @import { Model } from "./props.js" */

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

/** A milestone with the number of its space. @param {number} space @returns {Model} */
export function milestone(space) {
  const stone = "M-13 0v-19a13 11 0 0 1 26 0V0z";
  return {
    width: 26,
    height: 30,
    picture: [
      [SHADE, oval(6, 0, 16, 3)],
      [CREAM, stone],
      [RED, "M-13-19a13 11 0 0 1 26 0z"],
      [SLATE, stone, 1],
    ],
    lettering: [{ text: String(space), y: -9, size: 15, colour: INK, width: 23 }],
  };
}

/** A board that shows the weather, and names it. @param {string} kind @returns {Model} */
function weatherSign(kind) {
  return {
    width: 76,
    height: 68,
    picture: [
      [SHADE, oval(4, 0, 12, 3)],
      [SLATE, "M0 0v-20", 3],
      [CREAM, oval(0, -48, 19)],
      [INK, oval(0, -48, 19), 2],
      [INK, rect(-38, -31, 76, 17)],
    ],
    emblem: { picture: SYMBOLS[kind] ?? [], y: -49 },
    lettering: [{ text: kind.toUpperCase(), y: -22.5, size: 13, colour: CREAM, width: 70 }],
  };
}

/** @param {{category?: string}} summit */
function categoryName({ category }) {
  if (!category) return "Summit";
  return category === "HC" ? "Hors catégorie" : `Category ${category}`;
}

/**
 * Every sign of a course, the most important first. One with a colour also has a line across the road.
 * @param {Course} course
 * @param {Weather[]} weather
 * @returns {{distance: number, model: Model, colour?: string}[]}
 */
export function signsOf(course, weather) {
  /** @type {(distance: number, colour: string, heading: string, name: string) => ReturnType<typeof signsOf>[0]} */
  const line = (distance, colour, heading, name) => ({
    distance,
    colour,
    model: banner(colour, heading, name),
  });
  const worth = (/** @type {number[]} */ points) => (points.length ? ` · ${points[0]} pts` : "");
  const named = [
    course.start,
    course.finish,
    ...[...course.summits, ...course.sprints].map(({ name }) => name),
  ];
  const towns = course.places.filter(({ name }) => !named.includes(name));
  const last = course.summits.find(({ at }) => at === course.length);
  return [
    {
      distance: course.length,
      model: banner(
        INK,
        last ? `Finish · ${categoryName(last)}` : "Finish",
        course.finish || (last?.name ?? ""),
      ),
    },
    { distance: 0, model: banner(INK, "Start", course.start) },
    ...course.summits
      .filter((summit) => summit !== last)
      .map((summit) => line(summit.at - 1, RED, categoryName(summit) + worth(summit.points), summit.name)),
    ...course.sprints.map(({ at, name, points }) => line(at - 1, GREEN, `Sprint${worth(points)}`, name)),
    ...course.checks.map(({ at, name }) => line(at - 1, BLUE, "Time check", name)),
    ...(course.zone ? [line(course.zone - 1, BLUE, "Protective zone", "")] : []),
    ...towns.map(({ at, name }) => ({ distance: at - 0.5, model: placeSign(name) })),
    ...weather
      .filter(({ kind }, index) => kind !== (weather[index - 1]?.kind ?? "calm"))
      .map(({ from, kind }) => ({ distance: from - 0.5, model: weatherSign(kind) })),
  ];
}
