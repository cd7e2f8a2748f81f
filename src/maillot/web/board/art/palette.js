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

/** @param {string} colour */
const channels = (colour) => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

/**
 * Combines two colours channel by channel, keeping the first one's opacity.
 * @param {string} first
 * @param {string} second
 * @param {(a: number, b: number) => number} combine
 */
function blend(first, second, combine) {
  const others = channels(second);
  const mixed = channels(first).map((value, index) => Math.round(combine(value, others[index])));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}${first.slice(7)}`;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {number} share
 */
export function mix(from, to, share) {
  return blend(from, to, (a, b) => a + (b - a) * share);
}

/** @typedef {(colour: string) => string} Light */

/**
 * @param {Light} light
 * @param {[string, string][]} [exceptions]
 * @returns {Light}
 */
function remembered(light, exceptions) {
  const known = new Map(exceptions);
  return (colour) => {
    const lit = known.get(colour) ?? light(colour);
    known.set(colour, lit);
    return lit;
  };
}

/** Daylight. @param {number} haze how far colours fade towards the paper's */
export const daylight = (haze) => remembered((colour) => mix(colour, "#f4ead3", haze));

/** The light after sunset. @param {string} tint what white looks like in it */
export const dusk = (tint) =>
  remembered((colour) => blend(colour, tint, (a, b) => (a * b) / 255), [[GLASS, "#ffcf70"]]);
