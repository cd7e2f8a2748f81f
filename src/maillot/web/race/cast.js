/** Riding on from a moment of a game, with a choice of who rides what. */
/** @import { Schemas, Table } from "../types.js" */
import { catalogue } from "../lib/catalogue.js";
import { select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h, loadStyles } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { botChoices } from "../table/bots.js";
import { command } from "../table/commands.js";
import { teamTag } from "./scene.js";

loadStyles(import.meta.resolve("./styles/panels.css"));

const USUAL_BOT = "club";

/**
 * Asks who rides each team, and makes a practice game that goes on from a move.
 * @param {Table} table
 * @param {number} move
 * @param {string} otherwise the label of the way out
 * @returns {Promise<Table | null>} null if the player took the way out
 */
export async function castAndPlayOn(table, move, otherwise) {
  const choices = [
    { value: "human", label: t("A person at this screen") },
    ...botChoices((await catalogue()).bots),
  ];
  const players = table.seats.map(({ seat, bot }) =>
    table.mine.includes(seat) ? "human" : (bot ?? USUAL_BOT),
  );
  const rows = table.seats.map(({ seat, name }) =>
    h(
      "label",
      null,
      teamTag(seat, name),
      select(choices, players[seat], (player) => (players[seat] = player)),
    ),
  );
  const dialog = openDialog(t("Who rides what?"), [
    h("div", { class: "race-cast" }, rows),
    h(
      "form",
      { method: "dialog", class: "row end" },
      h("button", { value: "" }, otherwise),
      h("button", { value: "ride", class: "primary" }, t("Ride on")),
    ),
  ]);
  await new Promise((closed) => dialog.addEventListener("close", closed));
  if (dialog.returnValue !== "ride") return null;
  const seats = /** @type {Schemas["Taker"][]} */ (players.map((player) => ({ player })));
  return command(table, "play-on", { move, seats });
}
