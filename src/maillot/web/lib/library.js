/** The player's own stages, tours and rule sets. The server keeps them, and pages read this copy. */

import { get } from "./api.js";
import { FIRST_EDITION } from "./catalogue.js";
import { t } from "./i18n.js";
import { binItem, copyName, freshId, isStale, sendable, sendItem, unbinItem } from "./items.js";
import { toast } from "./toast.js";

/** @typedef {"stages" | "tours" | "rules"} Shelf */

/**
 * @typedef {object} Item
 * @property {string} id
 * @property {number} revision
 * @property {string} game
 * @property {string} name
 * @property {Record<string, unknown>} data the file's table: a stage, a tour with inline stages, or an override
 * @property {Record<string, unknown> | null} [extra] what its editor knows and the file does not hold
 * @property {number} saved milliseconds since 1970
 */

/** @type {(Item & {shelf: string})[]} */
let items = [];
/** @type {string | null} */
let stamp = "";
let writes = 0;
/** The last new item that the server did not answer for. Tried again, it must not be added twice. */
let unanswered = { text: "", id: "" };
/** @type {Map<string, number>} */
const deletedAt = new Map();
const changes = new EventTarget();

/**
 * The items on a shelf, newest first.
 * @param {Shelf} shelf
 * @param {string} [game] only this game's
 * @returns {Item[]}
 */
export function libraryItems(shelf, game) {
  const found = items.filter((item) => item.shelf === shelf && (!game || item.game === game));
  return shelf === "rules" ? found.map(withEdition) : found;
}

/**
 * A rule set from before there were editions changes the first, and must not drift to a later one.
 * @param {Item} item
 * @returns {Item}
 */
const withEdition = (item) => ({ ...item, data: { edition: FIRST_EDITION, ...item.data } });

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export const onLibraryChange = (listener, signal) => changes.addEventListener("change", listener, { signal });

/** @param {string} [newest] the server's stamp, which spares the request if this copy has it too */
export async function loadLibrary(newest) {
  if (newest === stamp) return;
  const before = writes;
  const library = await get("/api/library");
  // An answer that a write has overtaken would hide that write.
  if (before !== writes) await loadLibrary();
  else show(library.items, library.stamp);
}

/**
 * Saves an item over the revision that it was made from. If there is a newer one, that stays and this
 * becomes a copy, so go on with the id and the revision that come back. Rejects if it cannot be kept.
 * @param {Shelf} shelf
 * @param {Pick<Item, "game" | "name" | "data" | "extra"> & {id?: string, revision?: number}} draft
 * @returns {Promise<Item>}
 */
export async function saveToLibrary(shelf, { id, revision, game, name, data, extra }) {
  const work = sendable({ game, name, data, extra });
  if (!id) return add(shelf, work);
  try {
    return await send(shelf, id, revision ?? find(shelf, id)?.revision ?? 0, work);
  } catch (error) {
    if (!isStale(error)) throw error;
  }
  const named = copyName(name);
  const copy = await add(shelf, {
    ...work,
    name: named,
    data: "name" in work.data ? { ...work.data, name: named } : work.data,
  });
  await loadLibrary().catch(() => {});
  const message = t("“{name}” was changed in another tab or on another device. Yours is saved as “{copy}”.", {
    name,
    copy: named,
  });
  // After the caller's own word that it has saved.
  setTimeout(() => toast(message, { tone: "bad" }));
  return copy;
}

/**
 * Puts an item in the bin, unless it has been changed elsewhere since it was shown.
 * @param {Shelf} shelf
 * @param {string} id
 */
export async function removeFromLibrary(shelf, id) {
  const item = find(shelf, id);
  if (!item) return;
  await binItem({ ...item, shelf }).catch(async (error) => {
    if (isStale(error)) await loadLibrary();
    throw error;
  });
  deletedAt.set(`${shelf}/${id}`, item.revision);
  wrote(without(shelf, id));
}

/**
 * Undoes `removeFromLibrary`.
 * @param {Shelf} shelf
 * @param {string} id
 */
export async function restoreToLibrary(shelf, id) {
  await unbinItem({ shelf, id, revision: deletedAt.get(`${shelf}/${id}`) ?? 0 });
  await loadLibrary();
}

/** @type {(shelf: Shelf, id: string) => Item | undefined} */
const find = (shelf, id) => items.find((item) => item.shelf === shelf && item.id === id);

/** @param {Shelf} shelf @param {string} id */
const without = (shelf, id) => items.filter((item) => item.shelf !== shelf || item.id !== id);

/**
 * @param {Shelf} shelf
 * @param {import("./items.js").Work} work
 */
async function add(shelf, work) {
  const text = JSON.stringify([shelf, work]);
  if (unanswered.text !== text) unanswered = { text, id: freshId() };
  const item = await send(shelf, unanswered.id, 0, work);
  unanswered = { text: "", id: "" };
  return item;
}

/**
 * @param {Shelf} shelf
 * @param {string} id
 * @param {number} revision
 * @param {import("./items.js").Work} work
 */
async function send(shelf, id, revision, work) {
  const item = { ...work, ...(await sendItem(shelf, id, revision, work)) };
  wrote([item, ...without(shelf, id)]);
  return item;
}

/** @param {typeof items} after */
function wrote(after) {
  writes += 1;
  show(after, null);
}

/** @param {typeof items} shown @param {string | null} stamped */
function show(shown, stamped) {
  items = shown;
  stamp = stamped;
  changes.dispatchEvent(new Event("change"));
}
