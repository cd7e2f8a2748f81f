/** The designer's words for the keys of a stage file, and for what each game counts in. */
import { t, tc, tn } from "../lib/i18n.js";

/** @import { Game } from "../lib/catalogue.js" */

/** @type {Record<string, string>} */
const LABELS = {
  about: t("In one sentence"),
  check: t("Time check"),
  cobbles: t("Cobbles"),
  dip: t("Dip"),
  finish: t("Finish"),
  kind: t("Kind"),
  landscape: t("Landscape"),
  length: t("Length"),
  name: t("Name"),
  place: tc("a town or landmark", "Place"),
  road: t("Road"),
  section: t("Section"),
  sprint: t("Sprint"),
  stage: t("Stage"),
  start: tc("line", "Start"),
  summit: t("Summit"),
  terrain: t("Terrain"),
  width: t("Width"),

  coast: t("Coast"),
  farmland: t("Farmland"),
  forest: t("Forest"),
  hills: t("Hills"),
  mountains: t("Mountains"),
  north: tc("landscape", "North"),
  south: tc("landscape", "South"),
  vineyards: t("Vineyards"),

  a4: t("A4"),
  letter: tc("paper size", "Letter"),
};

/** @typedef {{title: string, length: string, count: (n: number) => string, at: (what: string, at: number) => string}} SpaceWords */

/** @type {Record<string, SpaceWords>} */
const SPACES = {
  space: {
    title: tc("a space of the board", "Space"),
    length: t("Length in spaces"),
    count: (n) => tn("{n} space", "{n} spaces", n),
    at: (what, at) => t("{what} at space {at}", { what, at }),
  },
  field: {
    title: tc("a space of the board", "Field"),
    length: t("Length in fields"),
    count: (n) => tn("{n} field", "{n} fields", n),
    at: (what, at) => t("{what} at field {at}", { what, at }),
  },
};

/** @typedef {{mean: (mean: number) => string, within: string, winner: string, spread: string}} RoundWords */

/** @type {Record<string, RoundWords>} */
const ROUNDS = {
  round: {
    mean: (mean) => t("{mean:.1f} rounds", { mean }),
    within: t("Within one round"),
    winner: t("The winner’s rounds"),
    spread: t("From first to last, in rounds"),
  },
  turn: {
    mean: (mean) => t("{mean:.1f} turns", { mean }),
    within: t("Within one turn"),
    winner: t("The winner’s turns"),
    spread: t("From first to last, in turns"),
  },
  throw: {
    mean: (mean) => t("{mean:.1f} throws", { mean }),
    within: t("Within one throw"),
    winner: t("The winner’s throws"),
    spread: t("From first to last, in throws"),
  },
};

/** A key of a stage file, a landscape or a paper. @param {string} key */
export const labelOf = (key) => LABELS[key] ?? key;

/** A terrain or a kind of stage. @type {(game: Game, id: string) => string} */
export const wordOf = (game, id) => game.words[id] ?? id;

/** @param {Game} game */
export const spaceWords = (game) => SPACES[game.space_word] ?? SPACES.space;

/** @param {string} roundWord */
export const roundWords = (roundWord) => ROUNDS[roundWord] ?? ROUNDS.round;
