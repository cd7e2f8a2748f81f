/** Where else to go from a race, and the keys. */
/** @import { Table } from "../types.js" */
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/**
 * @typedef {object} Menu
 * @property {{label: string, href: string}} other the replay from a race, or the race from its replay
 * @property {[key: string, does: string][]} keys
 */

/** @type {Menu["keys"]} */
const COMMON_KEYS = [
  ["V", "Change the speed"],
  ["L", "Open the full log"],
  ["M", "Open this menu"],
  ["← ↑ → ↓ + − 0 F", "On the board: pan, zoom, see the whole stage, follow the race"],
];

/**
 * @param {Table} table
 * @param {Menu} menu
 */
export function menuButton({ id, game }, { other, keys }) {
  const onclick = () => {
    const places = h(
      "div",
      { class: "race-menu" },
      h("a", { class: "button", href: other.href }, other.label),
      h("a", { class: "button", href: `/rules/${game}?table=${id}` }, "Rulebook"),
      h("a", { class: "button", href: `/api/tables/${id}/record`, download: true }, "Download the record"),
      h("a", { class: "button", href: "/" }, "Leave for now"),
    );
    const rows = [...keys, ...COMMON_KEYS].flatMap(([key, does]) => [
      h("dt", null, h("kbd", null, key)),
      h("dd", null, does),
    ]);
    openDialog("Menu", [
      places,
      h("p", { class: "muted" }, "Every move is saved. The home page lists this game."),
      h("div", { class: "race-keys stack" }, h("h3", null, "Keys"), h("dl", null, rows)),
    ]);
  };
  return h("button", { type: "button", class: "small", "aria-keyshortcuts": "M", onclick }, "Menu");
}
