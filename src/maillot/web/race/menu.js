/** Where else to go from a race, and the keys. */
/** @import { Table } from "../types.js" */
import { icon } from "../board/art/picture.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { rulesInPlay } from "../results/rules-in-play.js";
import { soundSwitch } from "./sound/switch.js";

/**
 * @typedef {object} Menu
 * @property {{label: string, href: string}} other the replay from a race, or the race from its replay
 * @property {[key: string, does: string][]} keys
 */

/** @type {Menu["keys"]} */
const COMMON_KEYS = [
  ["V", t("Change the speed")],
  ["A", t("Turn the sound on or off")],
  ["L", t("Open the full log")],
  ["M", t("Open this menu")],
  ["← ↑ → ↓ + − 0 F", t("On the board: pan, zoom, see the whole stage, follow the race")],
];

/**
 * @param {Table} table
 * @param {Menu} menu
 */
export function menuButton(table, { other, keys }) {
  const { id, game } = table;
  const onclick = () => {
    const places = h(
      "div",
      { class: "race-menu" },
      h("a", { class: "button", href: other.href }, other.label),
      h("a", { class: "button", href: `/rules/${game}?table=${id}` }, t("Rulebook")),
      h("a", { class: "button", href: `/api/tables/${id}/record`, download: true }, t("Download the record")),
      h("a", { class: "button", href: "/" }, t("Leave for now")),
    );
    const rows = [...keys, ...COMMON_KEYS].flatMap(([key, does]) => [
      h("dt", null, h("kbd", null, key)),
      h("dd", null, does),
    ]);
    openDialog(t("Menu"), [
      places,
      h("div", { class: "row" }, soundSwitch(), rulesInPlay(table)),
      h("p", { class: "muted" }, t("Every move is saved. The home page lists this game.")),
      h("div", { class: "race-keys stack" }, h("h3", null, t("Keys")), h("dl", null, rows)),
    ]);
  };
  return h(
    "button",
    { type: "button", class: "small", "aria-keyshortcuts": "M", onclick },
    icon("M-7-6H7M-7 0H7M-7 6H7"),
    h("span", { class: "race-wide" }, t("Menu")),
  );
}
