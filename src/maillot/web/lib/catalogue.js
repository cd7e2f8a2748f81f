/** What the server has to offer: games, stages, tours and bots. Asked for once. */
import { get } from "./api.js";

/** @typedef {string | number | boolean} Setting */
/** @typedef {{name: string, label: string, help: string, default: Setting, choices: Setting[]}} GameOption */
/** @typedef {import("../types.js").Course & {id: string}} ListedStage */

/**
 * @typedef {object} ListedTour
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {"tour" | "classics"} format
 * @property {{id: string | null, name: string, kind: string}[]} stages
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {string} credit who made the original
 * @property {string} space_word
 * @property {string} round_word
 * @property {number[]} team_counts
 * @property {number} default_teams
 * @property {number[]} team_sizes
 * @property {number} default_team_size
 * @property {Record<string, number>} terrains each terrain's slope
 * @property {string[]} kinds
 * @property {string[]} section_keys
 * @property {string[]} stage_keys
 * @property {GameOption[]} options
 * @property {string} quick the stage of the quick race
 * @property {string} first the stage of the guided first race
 * @property {string} tour the default tour
 * @property {Record<string, string[]>} openers by option, the stages that come first when it is on
 * @property {{name: string, riders: string[]}[]} teams
 * @property {ListedStage[]} stages
 * @property {ListedTour[]} tours
 */

/**
 * @typedef {object} Catalogue
 * @property {boolean} reachable whether other devices can reach the server
 * @property {{name: string, about: string}[]} bots
 * @property {Game[]} games
 */

/** @type {Catalogue | undefined} */
let known;

export async function catalogue() {
  known ??= /** @type {Catalogue} */ (await get("/api/catalogue"));
  return known;
}
