/** Stages and tours in the library. A tour holds copies of its stages, and remembers whose copies they are. */
import { libraryItems, saveToLibrary } from "../lib/library.js";

/** @import { Item } from "../lib/library.js" */
/** @import { Schemas } from "../types.js" */
/** @import { Stage } from "./road.js" */

/** @typedef {Schemas["RealRoad"]} RealRoad */
/** @typedef {{game: string, name: string, format: string, stages: (string | Stage)[], about?: string}} Tour */

/**
 * A stage of a tour.
 * @typedef {object} Leg
 * @property {string | Stage} entry a built-in id, or the stage
 * @property {string} [link] the stage of the library that it follows
 * @property {RealRoad} [real] the road that it was made from
 */

/** @param {unknown} table */
const canonical = (table) =>
  JSON.stringify(table, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
  );

/** Whatever the order of their keys. @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => canonical(one) === canonical(other);

/** @param {string} [id] */
export const savedStage = (id) => libraryItems("stages").find((item) => item.id === id);

/** @param {string} id */
export const savedTour = (id) => libraryItems("tours").find((item) => item.id === id);

/**
 * The oldest item that holds just this.
 * @param {"stages" | "tours"} shelf
 * @param {{game: string, name: string}} table
 */
export function twinOf(shelf, table) {
  return libraryItems(shelf, table.game).findLast(
    ({ name, data }) => name === table.name && isSame(data, table),
  );
}

/** @param {Item} [item] */
export const realOf = (item) => /** @type {RealRoad | undefined} */ (item?.extra?.real);

/**
 * A tour that was saved without links follows the stages that its own are identical to.
 * @param {Item} item
 * @returns {Leg[]}
 */
export function legsOf({ data, extra }) {
  const known = /** @type {Omit<Leg, "entry">[] | undefined} */ (extra?.legs);
  return /** @type {Tour} */ (data).stages.map((entry, index) => ({
    ...(known ? known[index] : typeof entry !== "string" && { link: twinOf("stages", entry)?.id }),
    entry,
  }));
}

/**
 * @param {Omit<Tour, "stages">} tour
 * @param {Leg[]} legs
 * @param {Item} [over] the item that it replaces, as that was when it was opened
 */
export async function saveTour(tour, legs, over) {
  const data = { ...tour, stages: legs.map(({ entry }) => entry) };
  const extra = { legs: legs.map(({ link, real }) => ({ link, real })) };
  return saveToLibrary("tours", { ...over, game: tour.game, name: tour.name, data, extra });
}

/**
 * The tours that ride this stage of the library follow the change.
 * @param {Stage} stage
 * @param {{id?: string, real?: RealRoad}} origin
 */
export async function saveStage(stage, { id, real }) {
  const tours = libraryItems("tours", stage.game).map((item) => ({ item, legs: legsOf(item) }));
  const saved = await saveToLibrary("stages", {
    id,
    game: stage.game,
    name: stage.name,
    data: stage,
    extra: { real },
  });
  for (const { item, legs } of tours) {
    if (item.extra?.legs && !legs.some(({ link }) => link === saved.id)) continue;
    const followed = legs.map((leg) => (leg.link === saved.id ? { ...leg, entry: stage } : leg));
    await saveTour(/** @type {Tour} */ (item.data), followed, item);
  }
  return saved;
}

/**
 * The stage of the library that a tour's stage follows. One that follows none is given one.
 * @param {Item} item the tour
 * @param {number} index
 */
export async function stageBehind(item, index) {
  const { entry, link, real } = legsOf(item)[index];
  const linked = savedStage(link);
  if (linked) return linked;
  const stage = /** @type {Stage} */ (entry);
  const saved = twinOf("stages", stage) ?? (await saveStage(stage, { real }));
  const legs = legsOf(item).with(index, { entry, real, link: saved.id });
  await saveTour(/** @type {Tour} */ (item.data), legs, savedTour(item.id));
  return saved;
}
