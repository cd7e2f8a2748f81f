/** The personal library: this browser's own stages, tours and rule sets. */

import { FIRST_EDITION } from "./catalogue.js";
import { t } from "./i18n.js";
import { load, save } from "./storage.js";

/** @typedef {"stages" | "tours" | "rules"} Shelf */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {Record<string, unknown>} data the file's table: a stage, a tour with inline stages, or an override
 * @property {Record<string, unknown>} [extra] what its editor knows and the file does not hold
 * @property {number} saved milliseconds since 1970
 */

const VERSION = 1;

/** @param {Shelf} shelf */
const read = (shelf) => load(`library.${shelf}`, { version: VERSION, items: /** @type {Item[]} */ ([]) });

/**
 * @param {Shelf} shelf
 * @param {(items: Item[]) => Item[]} change
 */
function write(shelf, change) {
  if (read(shelf).version > VERSION) {
    throw new Error(t("A newer Maillot saved this library, so it was left as it is. Upgrade to change it."));
  }
  if (!save(`library.${shelf}`, { version: VERSION, items: change(libraryItems(shelf)) })) {
    throw new Error(
      t("This browser's storage is full or switched off. Export your work as a file to keep it."),
    );
  }
}

/**
 * The items on a shelf, newest first.
 * @param {Shelf} shelf
 * @param {string} [game] only this game's
 */
export function libraryItems(shelf, game) {
  const { version, items } = read(shelf);
  if (version !== VERSION || !Array.isArray(items)) return [];
  const found = items.filter((item) => !game || item.game === game);
  return shelf === "rules" ? found.map(withEdition) : found;
}

/**
 * A rule set from before there were editions changes the first, and must not drift to a later one.
 * @param {Item} item
 * @returns {Item}
 */
const withEdition = (item) => ({ ...item, data: { edition: FIRST_EDITION, ...item.data } });

/**
 * Saves an item, over the one with the same id if it has one. Throws if it cannot be kept.
 * @param {Shelf} shelf
 * @param {Pick<Item, "game" | "name" | "data" | "extra"> & {id?: string}} draft
 * @returns {Item}
 */
export function saveToLibrary(shelf, { id, game, name, data, extra }) {
  // randomUUID needs a secure context, which a table on a home network is not.
  const fresh = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const item = { id: id ?? fresh, game, name, data, extra, saved: Date.now() };
  write(shelf, (items) => [item, ...items.filter((other) => other.id !== item.id)]);
  return item;
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 */
export function removeFromLibrary(shelf, id) {
  write(shelf, (items) => items.filter((item) => item.id !== id));
}
