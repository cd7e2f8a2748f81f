/** The only door to where score books are kept: one book, in this browser's storage. */
import { load, save } from "../lib/storage.js";

/** @import { Contents } from "./book.js" */

/** @typedef {Contents & {stage: number}} Kept A book, and the stage that it was left open at. */

const KEY = "score";
const VERSION = 1;

/** @returns {Kept | null} */
export function readBook() {
  const kept = load(KEY, /** @type {(Kept & {version: number}) | null} */ (null));
  if (kept?.version !== VERSION || !Array.isArray(kept.sheets)) return null;
  return { setup: kept.setup, sheets: kept.sheets, stage: kept.stage };
}

/** Stands for the entries as they are kept now. It is another after anybody has changed them. */
export function revision() {
  const kept = readBook();
  return JSON.stringify(kept && [kept.setup, kept.sheets]);
}

/**
 * @param {Kept | null} book null to keep none
 * @returns {boolean} whether it will outlast the page
 */
export function writeBook(book) {
  return save(KEY, book && { version: VERSION, ...book });
}

/**
 * Calls back whenever another tab may have written, for as long as an element is on the page.
 * @param {Element} element
 * @param {() => unknown} heed
 */
export function watchBook(element, heed) {
  const listener = () => (element.isConnected ? heed() : removeEventListener("storage", listener));
  addEventListener("storage", listener);
}
