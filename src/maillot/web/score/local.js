/** This browser's working copies of score books, which take every entry first and which its tabs share. */
import { forget, keptKeys, load, save } from "../lib/storage.js";

/** @import { Contents } from "./book.js" */

/**
 * What the server is known to hold. It has a key of its own, so that noting an answer in one tab can never
 * write over an entry from another.
 * @typedef {object} Base
 * @property {number} revision 0 until the server has the book
 * @property {Contents | null} contents
 * @property {boolean} [merged] the copy has just been joined to another device's, whose version the bin should keep
 * @property {Contents} [sent] on its way, and perhaps arrived
 */

/** @typedef {{id: string, stage: number}} Bookmark */

const COPY = "sheet.";
const BASE = "sheet-base.";
const OPEN = "sheet-open";

/** @param {string} id */
export const readCopy = (id) => load(COPY + id, /** @type {Contents | null} */ (null));

/** Whether it will outlast the page. @param {string} id @param {Contents} contents */
export const writeCopy = (id, contents) => save(COPY + id, contents);

/** @param {string} id */
export const readBase = (id) => load(BASE + id, /** @type {Base} */ ({ revision: 0, contents: null }));

/** @param {string} id @param {Base} base */
export const writeBase = (id, base) => save(BASE + id, base);

/** @param {string} id */
export function forgetCopy(id) {
  forget(COPY + id);
  forget(BASE + id);
}

export const copyIds = () => keptKeys(COPY).map((key) => key.slice(COPY.length));

/** The book that was last open in this browser. */
export const lastOpen = () => load(OPEN, /** @type {Bookmark | null} */ (null));

/** @param {Bookmark | null} bookmark */
export const rememberOpen = (bookmark) => (bookmark ? save(OPEN, bookmark) : forget(OPEN));
