/** Stages and tours on their way into the library, out to a file, or off to a race. */
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { download, fileName } from "../lib/files.js";
import { libraryItems, removeFromLibrary, saveToLibrary } from "../lib/library.js";
import { toast } from "../lib/toast.js";

/** @import { Item } from "../lib/library.js" */
/** @import { Stage } from "./road.js" */

/** @typedef {{game: string, name: string, format: string, stages: (string | Stage)[], about?: string}} Tour */

/**
 * A tour holds copies of its stages, so those of the version saved before follow the change.
 * @param {Stage} stage
 * @param {string} [id]
 */
export function saveStage(stage, id) {
  const earlier = JSON.stringify(libraryItems("stages").find((item) => item.id === id)?.data);
  const saved = saveToLibrary("stages", { id, game: stage.game, name: stage.name, data: stage });
  for (const item of libraryItems("tours", stage.game)) {
    const tour = /** @type {Tour} */ (item.data);
    const stages = tour.stages.map((leg) => (JSON.stringify(leg) === earlier ? stage : leg));
    if (stages.includes(stage)) saveTour({ ...tour, stages }, item.id);
  }
  return saved;
}

/**
 * @param {Tour} tour
 * @param {string} [id]
 */
export function saveTour(tour, id) {
  return saveToLibrary("tours", { id, game: tour.game, name: tour.name, data: tour });
}

/**
 * @param {"stage" | "tour"} what
 * @param {Record<string, unknown>} table
 */
export async function exportToml(what, table) {
  /** @type {{toml: string}} */
  const { toml } = await post(`/api/workshop/${what}/export`, { [what]: table });
  download(fileName(String(table.name), "toml"), toml, "application/toml");
}

/**
 * The set-up page, with a stage or tour of the library chosen.
 * @param {"stage" | "tour"} what
 * @param {Pick<Item, "game" | "id">} item
 */
export function raceAddress(what, { game, id }, online = false) {
  return `/new?${new URLSearchParams({ game, [what]: id, ...(online && { online: "1" }) })}`;
}

/**
 * What can be done with any item of the library.
 * @param {"stage" | "tour"} what
 * @param {Item} item
 * @param {{onEdit: () => unknown, onChange: () => unknown}} listeners
 */
export function itemActions(what, item, { onEdit, onChange }) {
  const shelf = /** @type {const} */ (`${what}s`);
  const restore = () => {
    saveToLibrary(shelf, item);
    onChange();
  };
  const remove = () => {
    removeFromLibrary(shelf, item.id);
    onChange();
    toast(`Deleted ${item.name}.`, { action: { label: "Undo", run: () => attempt(restore) } });
  };
  const labelled = (/** @type {string} */ label, look = "") => ({
    class: ["button small", look],
    "aria-label": `${label}: ${item.name}`,
  });
  /** @type {(label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (label, work, look) =>
    h("button", { type: "button", ...labelled(label, look), onclick: () => attempt(work) }, label);
  return h(
    "div",
    { class: "row" },
    h("a", { href: raceAddress(what, item), ...labelled("Race") }, "Race"),
    h("a", { href: raceAddress(what, item, true), ...labelled("Online") }, "Online"),
    button("Edit", onEdit),
    button("Export", () => exportToml(what, item.data)),
    button("Delete", remove, "danger"),
  );
}
