/** What the server has to offer: games, stages, tours and bots. Asked for once. */
import { get } from "./api.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {Omit<Schemas["Catalogue"], "games"> & {games: Game[]}} Catalogue */
/** @typedef {Schemas["ListedGame"] & {id: Schemas["NewTable"]["game"]}} Game */
/** @typedef {Schemas["OptionView"]} GameOption */
/** @typedef {Schemas["ListedStage"]} ListedStage */
/** @typedef {Schemas["ListedTour"]} ListedTour */
/** @typedef {GameOption["default"]} Setting */

/** What a game, a rule set or a score sheet that names no edition is played under. */
export const FIRST_EDITION = 1;

/** @type {Catalogue | undefined} */
let known;

/** Each game's `stages` are those of its newest edition; `inEdition` gives another's. */
export async function catalogue() {
  if (!known) {
    const offer = /** @type {Catalogue} */ (await get("/api/catalogue"));
    known = { ...offer, games: offer.games.map(withEveryBoard) };
  }
  return known;
}

/** The server lists only those boards of an edition that differ from the first's. @param {Game} game */
function withEveryBoard(game) {
  const editions = game.editions.map(({ number, stages }) => ({
    number,
    stages: game.stages.map((first) => stages.find(({ id }) => id === first.id) ?? first),
  }));
  return inEdition({ ...game, editions }, newestEdition(game));
}

/** @param {Game} game */
export const newestEdition = (game) => Math.max(...game.editions.map(({ number }) => number));

/**
 * @param {Game} game
 * @param {number} edition
 * @returns {Game}
 */
export function inEdition(game, edition) {
  return { ...game, stages: game.editions.find(({ number }) => number === edition)?.stages ?? game.stages };
}
