/** The stages and tours on offer for a game: the library's first, then those built in. */
import { t, tn } from "../lib/i18n.js";
import { libraryItems } from "../lib/library.js";

/** @import { Game, ListedStage } from "../lib/catalogue.js" */

/**
 * @typedef {object} StageOffer
 * @property {string} id
 * @property {string} name
 * @property {string} facts
 * @property {string | null} [about]
 * @property {boolean} [own] from the library
 * @property {import("../board/stage-profile.js").StageProfile["course"]} [outline] what a profile draws
 * @property {unknown} entry what the server is sent: an id, or the stage itself
 */

/**
 * @typedef {object} TourOffer
 * @property {string} id
 * @property {string} name
 * @property {string} about
 * @property {string} format
 * @property {boolean} [own]
 * @property {StageOffer[]} stages
 * @property {unknown} entry
 */

/** @typedef {{name: string, about?: string, road: {length: number, terrain: string}[]}} StageFile */
/** @typedef {{about?: string, format?: string, stages: (string | StageFile)[]}} TourFile */

/**
 * @param {Game} game
 * @param {ListedStage} course
 * @returns {StageOffer}
 */
function builtInStage(game, course) {
  const { id, name, about, kind, km, length } = course;
  const distance = km ? t("{km} km", { km }) : boardLength(game, length);
  return { id, name, about, facts: `${game.words[kind] ?? kind} · ${distance}`, outline: course, entry: id };
}

/**
 * @param {Game} game
 * @param {string} id
 * @param {StageFile} file
 * @returns {StageOffer}
 */
function ownStage(game, id, file) {
  let length = 0;
  const road = file.road.map((section) => {
    length += section.length;
    return {
      ...section,
      from: length - section.length + 1,
      to: length,
      slope: game.terrains[section.terrain] ?? 0,
    };
  });
  const facts = boardLength(game, length);
  return {
    id,
    name: file.name,
    about: file.about,
    facts,
    own: true,
    outline: { length, road, summits: [] },
    entry: file,
  };
}

/**
 * @param {Game} game
 * @param {number} length
 */
function boardLength(game, length) {
  return game.space_word === "field"
    ? tn("{n} field", "{n} fields", length)
    : tn("{n} space", "{n} spaces", length);
}

/** The built-in stages as the tours ride them, then the rest. @param {Game} game */
function inRouteOrder({ tours, stages }) {
  const ids = [...tours.flatMap((tour) => tour.stages), ...stages].map(({ id }) => id);
  return stages.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

/** @param {Game} game */
export function stagesOf(game) {
  return [
    ...libraryItems("stages", game.id).map(({ id, data }) =>
      ownStage(game, id, /** @type {StageFile} */ (data)),
    ),
    ...inRouteOrder(game).map((course) => builtInStage(game, course)),
  ];
}

/**
 * @param {Game} game
 * @param {StageOffer[]} stages
 * @returns {TourOffer[]}
 */
export function toursOf(game, stages) {
  /** @type {(id: string | null, name: string) => StageOffer} */
  const find = (id, name) =>
    stages.find((stage) => stage.id === id) ?? { id: "", name, facts: "", entry: id };
  const own = libraryItems("tours", game.id).map(({ id, name, data }) => {
    const { about = "", format = "tour", stages: entries } = /** @type {TourFile} */ (data);
    const legs = entries.map((leg) => (typeof leg === "string" ? find(leg, leg) : ownStage(game, "", leg)));
    return { id, name, about, format, own: true, stages: legs, entry: data };
  });
  const builtIn = game.tours.map((tour) => ({
    ...tour,
    stages: tour.stages.map(({ id, name }) => find(id, name)),
    entry: tour.id,
  }));
  return [...own, ...builtIn];
}
