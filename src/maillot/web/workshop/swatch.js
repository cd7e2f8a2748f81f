/** How a kind of road is coloured, on the ribbon, the brushes and the road book alike. */
import { h } from "../lib/dom.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Stretch } from "./road.js" */

/**
 * @param {Game} game
 * @param {Partial<Stretch>} section
 * @param {Record<string, string | number>} [style]
 */
export function swatch(game, { terrain, cobbles, width }, style) {
  const slope = terrain ? game.terrains[terrain] : 0;
  const shape = { "data-slope": slope, "data-width": width };
  return h("span", { class: ["swatch", cobbles && "cobbled"], ...shape, style });
}
