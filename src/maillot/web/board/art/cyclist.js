/** A rider and his bicycle, from the side. He faces right, and his wheels stand on the origin. */
import { svg } from "../../lib/dom.js";
import { bibPlate, clothOf, tailored, teamKit } from "./kits.js";
import { CREAM, INK, mix, SKIN, STEEL, WOOD } from "./palette.js";
import { drawing, oval, repeat, shapes } from "./picture.js";

/** @import { Jersey } from "../../types.js" */
/** @import { Picture } from "./picture.js" */
/** @typedef {{seat: number, bib?: number, jersey?: Jersey | null}} Wearer */

const HIP = { x: -7, y: -29 };
const CRANK = { x: -2, y: -9.5, length: 4.6 };
const BONE = 13;
const SKINS = [SKIN, "#e2a173", "#f5c9a3", "#a86d48", SKIN, "#c98a5e"];
const NOSE = "M20.5-46l2.3 3.2-3 .8z";
const TORSO = "M-11-32C-11-41-1-47 8-45.5 13.5-44.5 14.5-37 9.5-34 5-32 0-31-3-27z";

/** @param {number} bib */
export const skinOf = (bib) => SKINS[bib % SKINS.length];

/** Where the race number is pinned, behind the saddle. */
export const BIB_AT = { x: -19.5, y: -30 };

/**
 * The paths of a leg's skin, shorts and shoe.
 * @param {number} angle of the crank
 */
function leg(angle) {
  const foot = { x: CRANK.x + CRANK.length * Math.cos(angle), y: CRANK.y + CRANK.length * Math.sin(angle) };
  const reach = Math.hypot(foot.x - HIP.x, foot.y - HIP.y);
  const thigh = Math.atan2(foot.y - HIP.y, foot.x - HIP.x) - Math.acos(reach / (2 * BONE));
  const down = (/** @type {number} */ length) =>
    `${(HIP.x + length * Math.cos(thigh)).toFixed(1)} ${(HIP.y + length * Math.sin(thigh)).toFixed(1)}`;
  const pedal = `${foot.x.toFixed(1)} ${foot.y.toFixed(1)}`;
  const limb = `M${down(0)}L${down(BONE)}L${pedal}`;
  return [limb, limb, `M${down(0)}L${down(7)}`, `M${pedal}l3.4.8`];
}

/** @param {string} skin */
function legShapes(skin) {
  return shapes([
    [INK, "", 5.2],
    [skin, "", 3.6],
    [INK, "", 7.2],
    [INK, "", 3],
  ]);
}

/**
 * @param {string} paint
 * @returns {Picture}
 */
function bicycle(paint) {
  const wheels = oval(-15, -10.5, 9.6) + oval(16, -10.5, 9.6);
  const spokes = repeat(8, (spoke) => {
    const [across, down] = [Math.cos(spoke * 0.785 + 0.3) * 9, Math.sin(spoke * 0.785 + 0.3) * 9];
    return `M${(spoke < 4 ? -15 : 16) - across} ${-10.5 - down}l${2 * across} ${2 * down}`;
  });
  return [
    ["#fcf7ea55", wheels],
    ["#1f2a3777", spokes, 0.4],
    [INK, wheels, 2],
    [paint, "M-15-10.5-2-9.5 11.5-21M-15-10.5-6.5-23.5H11M-2-9.5-7-25M10.5-25.5 14-13.5l2 3", 2],
    [STEEL, oval(CRANK.x, CRANK.y, 2.8)],
    [INK, "M10.5-26.5h5.5c4 0 4 6-1 6", 1.6],
  ];
}

/**
 * A rider's figure, and the means to turn his pedals.
 * @param {Wearer} wearer
 * @param {typeof tailored} [make] his shirt
 */
export function pedaller({ seat, bib = 0, jersey }, make = tailored) {
  const { colour } = teamKit(seat);
  const cloth = clothOf(seat, jersey);
  const skin = skinOf(bib);
  const legs = [legShapes(mix(skin, INK, 0.25)), legShapes(skin)];
  const arm = "M8-39.5 9.5-30.5 16.5-26";
  const figure = svg(
    "g",
    null,
    legs[0],
    shapes(bicycle(colour)),
    legs[1],
    make(cloth, TORSO, "translate(1 -37.5) rotate(62) scale(.92)"),
    shapes([
      [INK, arm, 4.6],
      [skin, arm, 3],
      [cloth[0][0], "M4.6-42.5h6.6l.6 7.2-6.3.8z"],
      [INK, "M5-40l.5 5.5 6.3-.8-.4-4.2", 0.9],
      [INK, `${oval(16.5, -45, 5)}${NOSE}`, 1.5],
      [skin, oval(16.5, -45, 5)],
      [skin, NOSE],
      [WOOD, "M11.6-46.5h3.4l-1.5 4.5q-2.3-1.5-1.9-4.5z"],
      [INK, "M11.2-46.5a5.4 5.4 0 0 1 10.7-.7l3.3 1z", 1.5],
      [colour, "M11.2-46.5a5.4 5.4 0 0 1 10.7-.7l3.3 1z"],
      [CREAM, "M13.5-49q3-2.4 6.2-.4", 1],
      [INK, oval(19, -44.4, 0.7)],
    ]),
  );
  const pedal = (/** @type {number} */ angle) => {
    legs.forEach((parts, side) => {
      for (const [part, path] of leg(angle + (1 - side) * Math.PI).entries())
        parts[part].setAttribute("d", path);
    });
  };
  pedal(bib * 0.9 - 0.3);
  return { figure, pedal };
}

/** @param {Wearer} wearer */
export function cyclist(wearer) {
  const transform = `translate(${BIB_AT.x} ${BIB_AT.y}) scale(.9)`;
  const number = wearer.bib
    ? svg("g", { transform }, bibPlate(wearer.bib, teamKit(wearer.seat).colour))
    : null;
  return drawing([-30, -54, 60, 56], 3, null, pedaller(wearer).figure, number);
}
