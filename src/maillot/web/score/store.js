/** The only door to where score books are kept: on the server, with a working copy in this browser. */
import { ApiError, get } from "../lib/api.js";
import { binItem, freshId, unbinItem } from "../lib/items.js";
import { copyIds, forgetCopy, lastOpen, readBase, readCopy } from "./local.js";
import { fetchSheet, isUnsent, keepSheet, sendUnsent, sheetNews } from "./sync.js";

/** @import { Contents } from "./book.js" */

/** @typedef {{id: string, game: string, name: string, revision: number, saved: number | null}} Listed */

const LOOK_MS = 5000;
/** A network that is down may also hang, and this browser's copy can be opened without it. */
const PATIENCE_MS = 2000;

/** @param {unknown} error */
export const isOutage = (error) => error instanceof ApiError && error.status === 0;

/** @param {Promise<unknown>} work */
const briefly = (work) => Promise.race([work, new Promise((done) => setTimeout(done, PATIENCE_MS))]);

/** Returns its id. @param {Contents} contents */
export function addSheet(contents) {
  const id = freshId();
  keepSheet(id, contents);
  return id;
}

/** The newest that can be had, or null if there is no such book. @param {string} id */
export async function openSheet(id) {
  if (!readCopy(id)) await fetchSheet(id);
  else if (isUnsent(id)) sendUnsent();
  else await briefly(fetchSheet(id).catch(() => {}));
  return readCopy(id);
}

/** Newest first, and before them those that the server has not got yet. @returns {Promise<Listed[]>} */
export async function listSheets() {
  await briefly(sendUnsent());
  /** @type {Listed[]} */
  const saved = await get("/api/library/sheets").catch((error) => {
    if (isOutage(error)) return [];
    throw error;
  });
  const isListed = (/** @type {string} */ id) => saved.some((sheet) => sheet.id === id);
  for (const id of copyIds()) {
    // The browser's storage is small, so a copy stays only while it is needed.
    if (isListed(id) && !isUnsent(id) && id !== lastOpen()?.id) forgetCopy(id);
  }
  const unlisted = copyIds().flatMap((id) => {
    const setup = !isListed(id) && isUnsent(id) && readCopy(id)?.setup;
    return setup ? { id, game: setup.game, name: setup.title, revision: 0, saved: null } : [];
  });
  return [...unlisted, ...saved];
}

/**
 * Puts a book in the bin, with its last entries.
 * @param {string} id
 * @param {number} listed the revision that the player was shown
 * @returns {Promise<() => Promise<unknown>>} brings it back
 */
export async function removeSheet(id, listed) {
  await sendUnsent();
  const unsent = isUnsent(id) && readCopy(id);
  const item = {
    shelf: /** @type {const} */ ("sheets"),
    id,
    revision: Math.max(listed, readBase(id).revision),
  };
  await binItem(item);
  forgetCopy(id);
  return async () => (unsent ? keepSheet(id, unsent) : unbinItem(item));
}

/**
 * Calls back whenever another tab or device may have written.
 * @param {string} id
 * @param {() => unknown} heed
 * @param {AbortSignal} signal
 */
export function watchSheet(id, heed, signal) {
  async function look() {
    if (document.hidden || isUnsent(id)) return;
    const revision = (await get("/api/library/sheets", { signal })).find(
      (sheet) => sheet.id === id,
    )?.revision;
    if (revision !== readBase(id).revision) await fetchSheet(id);
  }
  const lookQuietly = () => look().catch(() => {}); // there will be a next time
  const timer = setInterval(lookQuietly, LOOK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", lookQuietly, { signal });
  sheetNews.addEventListener("news", heed, { signal });
}
