/** Requests about one item of the player's: a stage, a tour, a rule set or a score sheet. */
import { ApiError, get, post, request } from "./api.js";
import { NAME_LIMIT } from "./controls.js";
import { t } from "./i18n.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["ItemHead"]} Head */
/** @typedef {{game: string, name: string, data: Record<string, unknown>, extra?: Record<string, unknown> | null}} Work */

/** randomUUID needs a secure context, which a table on a home network is not. */
export const freshId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Whether a write was refused because the item has changed since. @param {unknown} error */
export const isStale = (error) => error instanceof ApiError && error.code === "stale";

/**
 * As JSON will carry it. A name that was cut to length may end in half a character, which no file can hold.
 * @template Value
 * @param {Value} value
 * @returns {Value}
 */
export function sendable(value) {
  const whole = (/** @type {string} */ _, /** @type {unknown} */ inner) =>
    typeof inner === "string" ? inner.replace(/\p{Surrogate}/gu, "\ufffd") : inner;
  return JSON.parse(JSON.stringify(value, whole));
}

/** @param {string} name */
export function copyName(name) {
  const room = NAME_LIMIT - t("{name} (copy)", { name: "" }).length;
  return t("{name} (copy)", { name: [...name].slice(0, room).join("") });
}

/**
 * Null if there is none, or it is in the bin.
 * @param {Head["shelf"]} shelf
 * @param {string} id
 */
export function fetchItem(shelf, id) {
  return get(`/api/library/${shelf}/${id}`).catch((error) => {
    if (error instanceof ApiError && error.code === "not_found") return null;
    throw error;
  });
}

/**
 * Settles once the server has it on disk.
 * @param {Head["shelf"]} shelf
 * @param {string} id
 * @param {number} revision the one that the work was made from, or 0
 * @param {Work} work
 * @param {boolean} [minor] a small step, so that the bin need not keep the version before
 * @returns {Promise<Head>}
 */
export function sendItem(shelf, id, revision, work, minor = false) {
  return post(`/api/library/${shelf}/${id}`, { ...sendable(work), revision, minor });
}

/** @param {Pick<Head, "shelf" | "id" | "revision">} item */
export async function binItem({ shelf, id, revision }) {
  await request("DELETE", `/api/library/${shelf}/${id}?revision=${revision}`);
}

/** @param {Pick<Head, "shelf" | "id" | "revision">} version one that is in the bin */
export function unbinItem({ shelf, id, revision }) {
  return post(`/api/library/${shelf}/${id}/restore`, { revision });
}
