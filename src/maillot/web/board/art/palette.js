/** The poster's inks. All artwork is made of these flat colours. */
export const INK = "#1f2a37";
export const CREAM = "#fcf7ea";
export const YELLOW = "#ffd21f";
export const RED = "#cf3f2e";
export const BLUE = "#2f6db5";
export const GREEN = "#2a9147";
export const SKIN = "#f0b98d";
export const STEEL = "#b9c0c4";
export const SLATE = "#566577";
export const WOOD = "#7a5538";
export const GOLD = "#e9b949";
export const TILE = "#c9623f";
export const WALL = "#f6e8c8";
export const SHADE = "#1f2a372b";
/** Windows, which light up at dusk. */
export const GLASS = "#3d4f66";

const NIGHT = "#141f38";

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function mix(from, to, share) {
  const channels = [1, 3, 5].map((at) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(at, at + 2), 16));
    return Math.round(a + (b - a) * share)
      .toString(16)
      .padStart(2, "0");
  });
  return `#${channels.join("")}${from.slice(7)}`;
}

/** @typedef {(colour: string) => string} Light */

/** @type {Light} */
export const daylight = (colour) => colour;

/**
 * The light after sunset.
 * @param {number} depth from 0, day, to 1, night
 * @returns {Light}
 */
export function dusk(depth) {
  const known = new Map([[GLASS, "#ffcf70"]]);
  return (colour) => {
    const dimmed = known.get(colour) ?? mix(colour, NIGHT, depth);
    known.set(colour, dimmed);
    return dimmed;
  };
}
