/** Hands the server what release 1.0.0 kept in this browser. It is let go here only once the server has it. */
import { post } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { sendable } from "../lib/items.js";
import { forget, load, save } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { rememberOpen } from "../score/local.js";

/** @typedef {import("../types.js").Schemas["BroughtItem"]} Brought */
/** @typedef {{key: string, items: Brought[], done: () => unknown}} Parcel */
/** @typedef {{version: number, stage: number, setup?: {game: string, title: string}, sheets: unknown}} OldBook */

const VERSION = 1;
const SHELVES = /** @type {const} */ (["stages", "tours", "rules"]);

export async function moveIn() {
  const parcels = [...SHELVES.map(shelfParcel), sheetParcel()].filter((parcel) => parcel !== null);
  const items = parcels.flatMap((parcel) => parcel.items);
  if (items.length === 0) return;
  const before = parcels.map(({ key }) => JSON.stringify(load(key, null)));
  const { added } = await post("/api/library/import", { items: sendable(items) });
  for (const [index, { key, done }] of parcels.entries()) {
    // A tab of the old release may still be open, and have written meanwhile.
    if (JSON.stringify(load(key, null)) === before[index]) done();
  }
  if (added > 0) toast(t("Your saved work has moved from this browser to the server."));
}

/**
 * What cannot be read stays where it is.
 * @param {(typeof SHELVES)[number]} shelf
 * @returns {Parcel | null}
 */
function shelfParcel(shelf) {
  const key = `library.${shelf}`;
  const kept = load(key, /** @type {{version: number, items: Brought[]} | null} */ (null));
  if (kept?.version !== VERSION || !Array.isArray(kept.items)) return null;
  const unread = kept.items.filter((item) => !isItem(item));
  const items = kept.items.filter(isItem).map(({ id, game, name, data, extra, saved }) => ({
    shelf,
    id,
    game,
    name,
    data,
    extra,
    saved: saved ?? 0,
  }));
  return {
    key,
    items,
    done: () => (unread.length > 0 ? save(key, { ...kept, items: unread }) : forget(key)),
  };
}

/** @param {Brought} item */
const isItem = (item) =>
  item?.data?.constructor === Object &&
  [item.id, item.game, item.name].every((text) => typeof text === "string") &&
  /^[\w-]{1,64}$/.test(item.id);

/** @returns {Parcel | null} */
function sheetParcel() {
  const key = "score";
  const kept = load(key, /** @type {OldBook | null} */ (null));
  if (kept?.version !== VERSION || !kept.setup || !Array.isArray(kept.sheets)) return null;
  const { setup, sheets } = kept;
  const id = checksum(JSON.stringify([setup, sheets]));
  const work = { game: setup.game, name: setup.title, data: { setup, sheets } };
  const done = () => {
    rememberOpen({ id, stage: kept.stage });
    forget(key);
  };
  return { key, items: [{ shelf: "sheets", id, saved: Date.now(), ...work }], done };
}

/** The old book had no id. One made from its contents is the same if it has to be sent again. @param {string} text */
function checksum(text) {
  const sum = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return `${text.length}-${sum >>> 0}`;
}
