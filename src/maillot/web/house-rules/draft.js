/** The rule set in hand, kept for each game so that a reload loses nothing. */

import { FIRST_EDITION } from "../lib/catalogue.js";
import { NAME_LIMIT } from "../lib/controls.js";
import { t } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";

/** @import { Table } from "./inputs.js" */

/**
 * @typedef {object} Draft
 * @property {string} [id] Its place in the library, once saved.
 * @property {number} [revision] That of the saved rule set which it goes on from.
 * @property {string} name
 * @property {number} edition
 * @property {Table} rules What the form shows.
 * @property {string} text
 * @property {"form" | "text"} leader Which of the two was edited last.
 * @property {Table} sound The changes as they last stood without a fault.
 */

/**
 * @param {number} edition
 * @param {Table} [changes]
 * @returns {Draft}
 */
export function newDraft(edition, changes = { edition }) {
  return { name: "", edition, rules: changes, text: "", leader: "form", sound: changes };
}

/**
 * Null unless there is work to go on with. A draft from before there were editions changes the first.
 * @param {string} game
 * @returns {Draft | null}
 */
export function loadDraft(game) {
  const kept = load(`house-rules.${game}`, /** @type {Partial<Draft> | null} */ (null));
  return kept && { ...newDraft(FIRST_EDITION), ...kept };
}

/**
 * @param {string} game
 * @param {Draft} draft
 */
export const keepDraft = (game, draft) => save(`house-rules.${game}`, draft);

/** @param {Draft} draft */
export const titleOf = (draft) => draft.name.trim().slice(0, NAME_LIMIT) || t("Our house rules");

/** The draft in the shape of a library item, for the rulebook. @param {string} game */
export function soundDraft(game) {
  const draft = loadDraft(game);
  return draft && { name: titleOf(draft), data: draft.sound };
}

/** The parts of a rule set that an override changes. @param {Table} changes */
export const sectionsOf = (changes) =>
  Object.keys(changes).filter((key) => key !== "game" && key !== "edition");

/**
 * An override on top of the default, for the form to show. The server does the same when it checks one.
 * @param {Table} defaults
 * @param {Table} override
 * @returns {Table}
 */
export function laidOver(defaults, override) {
  /** @param {unknown} value @returns {value is Table} */
  const isTable = (value) => value instanceof Object && !Array.isArray(value);
  const entries = Object.entries(defaults).map(([key, usual]) => {
    const given = override[key] ?? usual;
    return [key, isTable(usual) && isTable(given) ? laidOver(usual, given) : structuredClone(given)];
  });
  return Object.fromEntries(entries);
}
