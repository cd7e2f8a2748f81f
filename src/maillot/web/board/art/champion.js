/** A rider drawn large, for the poster. His wheels have a radius of 100 and stand on the origin. */
import { svg } from "../../lib/dom.js";
import { skinOf } from "./cyclist.js";
import { clothOf, teamKit } from "./kits.js";
import { CREAM, INK, mix, SHADE, SLATE, STEEL, WOOD } from "./palette.js";
import { oval, repeat, shapes } from "./picture.js";

/** @import { Jersey } from "../../types.js" */
/** @import { Picture } from "./picture.js" */

const DOTS = [
  [-78, -312],
  [-52, -346],
  [-40, -306],
  [-12, -366],
  [-8, -328],
  [26, -344],
  [34, -374],
  [76, -366],
  [82, -332],
];

/**
 * @param {number} hub
 * @returns {Picture}
 */
function wheel(hub) {
  const spokes = repeat(28, (spoke) => {
    const angle = (spoke * Math.PI) / 14;
    return `M${hub + 9 * Math.cos(angle + 1.5 * (-1) ** spoke)} ${-100 + 9 * Math.sin(angle + 1.5 * (-1) ** spoke)}L${hub + 90 * Math.cos(angle)} ${-100 + 90 * Math.sin(angle)}`;
  });
  return [
    ["#1f2a3780", spokes, 1],
    ["#e9cf9a", oval(hub, -100, 90), 7],
    [INK, oval(hub, -100, 96), 8],
    [INK, oval(hub, -100, 10)],
  ];
}

/**
 * @param {string} paint
 * @returns {Picture}
 */
function racingBicycle(paint) {
  return [
    ...wheel(-150),
    ...wheel(150),
    [STEEL, "M-72-228l-9-30M98-236l-4-18h40", 8],
    [paint, "M-150-100-28-80 108-200M-150-100-72-228H100M-28-80-72-228M98-236l22 82q10 40 30 54", 10],
    [CREAM, "M-43-130l-11-38M22-124l42-37", 10.5],
    [CREAM, "M2-134l34-30", 20],
    [WOOD, "M-112-264q30-6 62 2-20 10-58 12z", 5],
    [CREAM, "M132-254c42-4 46 54 6 56h-14", 10],
    [INK, "M-150-112-28-108M-150-88-30-52", 2.5],
    [INK, oval(-28, -80, 27), 5],
    [STEEL, oval(-28, -80, 25)],
    [SLATE, `${oval(-28, -80, 15)}M-28-80 18-60`, 5],
  ];
}

/**
 * @param {number} seat
 * @param {Jersey} [worn]
 */
export function champion(seat, worn) {
  const { colour } = teamKit(seat);
  const [[wool], dots] = clothOf(seat, worn);
  const skin = skinOf(seat + 1);
  const shaded = mix(skin, "#6b3030", 0.3);
  const fold = mix(wool, "#7a4a2a", 0.24);
  return svg(
    "g",
    null,
    shapes([
      [SHADE, oval(-10, 2, 270, 13)],
      [shaded, "M-60-270 8-200", 44],
      [shaded, "M22-184C0-160-50-142-84-118l-12-16c30-26 40-62 96-84z"],
      [CREAM, "M-74-126l-14 10-14-16 14-13z"],
      [INK, "M-104-138l20 18c2 14 16 24 16 34-20-6-40-30-44-42zM-86-300l76 52-34 36-56-44z"],
      [shaded, "M88-340l14 58 52 22", 22],
      ...racingBicycle(colour),
      [skin, "M-18-216 8-256c24 14 46 30 42 50-4 38-24 76-34 118l-20-2c2-30-8-60 4-86q4-12 12-24z"],
      [shaded, "M-18-216l30 16q-8 12-12 24c-12 26-2 56-4 86h7c4-40-4-66 20-116z"],
      [CREAM, "M20-106l-5 22H-6l3-24z"],
      [INK, "M-8-88h24c8 12 26 16 32 28-20 6-44-2-58-12z"],
      [INK, "M-104-298c-14 36 12 52 42 60l46 26 26-44-44-32z"],
      [shaded, "M90-378l32-8 14 44-36 8z"],
      [wool, "M-105-292C-102-350-30-394 50-390q44 2 54 20c12 40-24 56-64 64-30 6-55 14-76 32q-40-2-69-18z"],
      [fold, "M-105-292q40 6 64 0c30-26 70-30 100-36l10 16c-40 8-78 14-105 38q-40-2-69-18z"],
      [skin, "M80-330l4 50", 29],
      [skin, "M84-278l64 30", 22],
      [CREAM, "M144-250l12 8", 25],
      [fold, "M54-356l7 46 40-4 1-40z"],
      [wool, "M58-366l6 52 37-4 1-44z"],
      [worn === "polka_dot" ? dots[0] : "none", DOTS.map(([x, y]) => oval(x, y, 9)).join("")],
      [skin, "M112-392c10-18 44-18 52 2l2 12 9 16-10 3v9c-1 12-13 16-23 12l-20-10c-14-8-18-28-10-44z"],
      ["#4a3226", "M106-388h30l-3 20-7-1-2-7-7 3v17c-10-6-13-20-11-32z"],
      [INK, "M149-379l11 2M154-372h3", 3],
      [shaded, "M164-351l-10-1", 2.5],
      [CREAM, "M105-384c0-36 52-42 62-6z"],
      [colour, "M106-393l58-6 3 9 27 6-30 1-59 0z"],
    ]),
  );
}
