/** The server's pages of a score book, and enough of them in hand to go on entering without it. */
import { post } from "../lib/api.js";
import { isSame } from "./merge.js";

/** @import { Contents, StagePage } from "./book.js" */

/** @type {{setup: Contents["setup"] | null, pages: Map<number, StagePage>}} */
let known = { setup: null, pages: new Map() };

/** @param {Contents["setup"]} setup */
function pagesOf(setup) {
  if (!isSame(known.setup, setup)) known = { setup, pages: new Map() };
  return known.pages;
}

/**
 * @param {Contents} contents
 * @param {number} stage
 * @returns {Promise<StagePage>}
 */
export async function askPage(contents, stage) {
  const page = await post("/api/score/page", { ...contents, stage });
  pagesOf(contents.setup).set(page.stage, page);
  return page;
}

/**
 * Fetches the next few stages' blank pages. It may fail unseen.
 * @param {Contents} contents
 * @param {number} stage
 */
export async function lookAhead(contents, stage) {
  if (stage + 1 >= contents.setup.stages.length) return;
  const pages = pagesOf(contents.setup);
  for (const page of await post("/api/score/ahead", { ...contents, stage }).catch(() => [])) {
    pages.set(page.stage, page);
  }
}

/**
 * A page to enter on. It has no verdict, since the entries may have changed.
 * @param {Contents["setup"]} setup
 * @param {number} stage
 * @returns {StagePage | undefined}
 */
export function pageInHand(setup, stage) {
  const page = pagesOf(setup).get(stage);
  return page && { ...page, after: null, slips: [], omissions: [], isInHand: true };
}
