/** What can be done with the stages and tours of the library. */
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { download, fileName } from "../lib/files.js";
import { t, tc } from "../lib/i18n.js";
import { removeFromLibrary, restoreToLibrary } from "../lib/library.js";
import { toast } from "../lib/toast.js";

/** @import { Item } from "../lib/library.js" */
/** @import { Draft } from "./draft.js" */

/**
 * @param {"stage" | "tour"} what
 * @param {Record<string, unknown>} table
 * @param {number} edition whose boards a tour's built-in stages are
 */
export async function exportToml(what, table, edition) {
  const body = what === "tour" ? { tour: table, edition } : { stage: table };
  const { toml } = await post(`/api/workshop/${what}/export`, body);
  download(fileName(String(table.name), "toml"), toml, "application/toml");
}

/**
 * The set-up page, with a stage or tour of the library chosen.
 * @param {"stage" | "tour"} what
 * @param {Pick<Item, "game" | "id">} item
 * @param {{online?: boolean, edition?: number}} [how]
 */
export function raceAddress(what, { game, id }, { online = false, edition } = {}) {
  const wishes = { ...(online && { online: "1" }), ...(edition && { edition: `${edition}` }) };
  return `/new?${new URLSearchParams({ game, [what]: id, ...wishes })}`;
}

/**
 * @param {Draft} draft
 * @param {"stage" | "tour"} what
 * @param {Item} item
 * @param {() => unknown} onEdit
 */
export function itemActions(draft, what, item, onEdit) {
  const shelf = /** @type {const} */ (`${what}s`);
  const remove = async () => {
    await removeFromLibrary(shelf, item.id);
    const action = { label: t("Undo"), run: () => attempt(() => restoreToLibrary(shelf, item.id)) };
    toast(t("Deleted {name}.", { name: item.name }), { action });
  };
  const labelled = (/** @type {string} */ action, look = "") => ({
    class: ["button small", look],
    "aria-label": t("{action}: {name}", { action, name: item.name }),
  });
  /** @type {(label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (label, work, look) =>
    h("button", { type: "button", ...labelled(label, look), onclick: () => attempt(work) }, label);
  /** @type {(label: string, online: boolean) => HTMLElement} */
  const link = (label, online) =>
    h("a", { href: raceAddress(what, item, { online }), ...labelled(label) }, label);
  return h(
    "div",
    { class: "row" },
    link(tc("verb", "Race"), false),
    link(t("Online"), true),
    button(t("Edit"), onEdit),
    button(t("Export"), () => exportToml(what, item.data, draft.edition)),
    button(t("Delete"), remove, "danger"),
  );
}
