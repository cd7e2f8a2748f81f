/** Carries score books between this browser's copies and the server. No entry waits for it, or is lost to it. */
import { ApiError } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { copyName, fetchItem, freshId, isStale, sendable, sendItem } from "../lib/items.js";
import { toast } from "../lib/toast.js";
import { copyIds, forgetCopy, readBase, readCopy, writeBase, writeCopy } from "./local.js";
import { isSame, merged } from "./merge.js";

/** @import { Contents } from "./book.js" */

const RETRY_MS = 3000;

/** Fires "news" when a copy, or the state of its saving, has changed. */
export const sheetNews = new EventTarget();
const announce = () => sheetNews.dispatchEvent(new Event("news"));

/** @type {Map<string, Promise<void>>} */
const sending = new Map();
/** @type {Map<string, Error>} */
const failures = new Map();
/** @type {Set<string>} The books that the browser's storage has refused, which only this page holds. */
const fragile = new Set();
let retry = 0;

/** Whether the server has yet to acknowledge some entry. @param {string} id */
export function isUnsent(id) {
  const [copy, base] = [readCopy(id), readBase(id)];
  return copy !== null && (Boolean(base.sent) || !isSame(copy, base.contents));
}

/** Why the last try to save failed, if it did. @param {string} id */
export const failureOf = (id) => failures.get(id);

/** @param {string} id */
export const isFragile = (id) => fragile.has(id);

/**
 * Keeps a book at once, and sends it when it can.
 * @param {string} id
 * @param {Contents} contents
 */
export function keepSheet(id, contents) {
  write(id, sendable(contents));
  send(id);
  announce();
}

/** Settles once each book is saved or has failed. */
export const sendUnsent = () => Promise.all(copyIds().filter(isUnsent).map(send));

/** Takes in what the server has. Rejects if it does not answer. @param {string} id */
export async function fetchSheet(id) {
  const asked = readBase(id).revision;
  const item = await fetchItem("sheets", id);
  const base = readBase(id);
  if (base.revision !== asked) return; // a newer answer has overtaken this one
  if (!item) {
    if (!isUnsent(id)) forgetCopy(id);
  } else if (item.revision !== base.revision || !isSame(item.data, base.contents) || !readCopy(id)) {
    const theirs = /** @type {Contents} */ (item.data);
    // A server that has gone back to a backup has taken no entry away.
    const known = item.revision > base.revision ? base.contents : null;
    const mine = readCopy(id) ?? theirs;
    const { contents, clashed } = merged(isSame(theirs, base.sent) ? theirs : known, mine, theirs);
    if (clashed) keepAside(mine);
    write(id, contents);
    writeBase(id, { revision: item.revision, contents: theirs, merged: !isSame(contents, theirs) });
    if (isUnsent(id)) send(id);
  }
  announce();
}

/** @param {Contents} mine */
function keepAside(mine) {
  const copy = copyName(mine.setup.title);
  keepSheet(freshId(), { ...mine, setup: { ...mine.setup, title: copy } });
  const message = t(
    "Some of your entries differ from those that another device saved first, which stand. Yours are kept in the sheet “{copy}”.",
    { copy },
  );
  toast(message, { tone: "bad" });
}

/** @param {string} id @param {Contents} contents */
function write(id, contents) {
  if (writeCopy(id, contents)) fragile.delete(id);
  else fragile.add(id);
}

/** One request at a time for a book. @param {string} id */
function send(id) {
  const work =
    sending.get(id) ??
    sendAll(id).then((failure) => {
      sending.delete(id);
      if (failure) failures.set(id, failure);
      if (failure && mayPass(failure)) {
        clearTimeout(retry);
        retry = setTimeout(sendUnsent, RETRY_MS);
      }
      announce();
    });
  sending.set(id, work);
  return work;
}

/** @param {string} id @returns {Promise<Error | null>} */
async function sendAll(id) {
  try {
    while (isUnsent(id)) {
      await sendOnce(id);
      failures.delete(id);
    }
    return null;
  } catch (error) {
    return /** @type {Error} */ (error);
  }
}

/** What got no answer goes again as it was, so that the server knows it for a repeat. @param {string} id */
async function sendOnce(id) {
  const { sent = readCopy(id), ...base } = readBase(id);
  const { revision } = base;
  if (!sent) return;
  const isUnanswered = () => readBase(id).revision === revision;
  writeBase(id, { ...base, sent });
  const { game, title } = sent.setup;
  try {
    const isMinor = !base.merged && isSame(sent.setup, base.contents?.setup);
    const saved = await sendItem("sheets", id, revision, { game, name: title, data: sent }, isMinor);
    if (isUnanswered()) writeBase(id, { revision: saved.revision, contents: sent });
  } catch (error) {
    if (isStale(error)) return fetchSheet(id);
    if (!mayPass(error) && isUnanswered()) writeBase(id, base);
    throw error;
  }
}

/** @param {unknown} error */
const mayPass = (error) => error instanceof ApiError && (error.status === 0 || error.status >= 429);

addEventListener("online", sendUnsent);
addEventListener("storage", announce);
addEventListener("beforeunload", (event) => [...fragile].some(isUnsent) && event.preventDefault());
