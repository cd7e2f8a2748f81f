/** Who sits where, and what this browser may do about each seat. */

import { teamJersey } from "../board/art.js";
import { select } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { t, tc } from "../lib/i18n.js";
import { botChoices, botLabel } from "./bots.js";
import { command, commandButton } from "./commands.js";
import { askNames } from "./names-dialog.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Schemas, Seat, Table } from "../types.js" */

loadStyles(import.meta.resolve("./table.css"));

/**
 * A team's line in a list of class "seats".
 * @param {number} seat
 * @param {{name: string, riders: string[]}} team
 * @param {Child} status
 * @param {Child} controls
 */
export function seatLine(seat, { name, riders }, status, controls) {
  return h(
    "li",
    { class: "seat" },
    teamJersey(seat),
    h(
      "div",
      { class: "seat-names" },
      h("div", { class: "row" }, h("span", { class: "display" }, name), status),
      h("small", null, riders.join(", ")),
    ),
    h("div", { class: "row end" }, controls),
  );
}

/**
 * @param {Table} table
 * @param {Catalogue["bots"]} [bots] those that the host may seat, in the lobby
 */
export function seatList(table, bots = []) {
  const lines = table.seats.map((seat) => {
    const controls = table.status === "lobby" ? lobbyControls(table, seat, bots) : raceControls(table, seat);
    return seatLine(seat.seat, seat, statusTags(table, seat), table.status !== "over" && controls);
  });
  return h("ul", { class: "seats bare", "aria-label": t("Seats") }, lines);
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function statusTags(table, { seat, player, bot, online }) {
  /** @type {(text: string, tone?: string) => HTMLElement} */
  const tag = (text, tone) => h("span", { class: ["tag", tone] }, text);
  const mine = table.mine.includes(seat);
  return [
    mine && tag(table.online ? t("You") : t("Human"), "yellow"),
    player === "human" && !mine && (online ? tag(t("Here"), "green") : tag(t("Away"), "red")),
    player === "open" && tag(tc("seat", "Open"), "blue"),
    bot && tag(player === "bot" ? botLabel(bot) : t("{bot} riding", { bot: botLabel(bot) })),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {Catalogue["bots"]} bots
 */
function lobbyControls(table, seat, bots) {
  const path = /** @type {const} */ (`seats/${seat.seat}`);
  const mine = table.mine.includes(seat.seat);
  const seatPlayer = (/** @type {string} */ player) =>
    attempt(() => command(table, `${path}/player`, /** @type {Schemas["Assignment"]} */ ({ player })));
  const players = [{ value: "open", label: t("Open to a friend") }, ...botChoices(bots)];
  return [
    seat.player === "open" &&
      !(table.host && table.mine.length > 0) &&
      sitButton(table, seat, table.mine.length > 0 ? t("Move here") : t("Take this seat")),
    (mine || (table.host && seat.player === "bot")) && sitButton(table, seat, t("Rename")),
    mine && commandButton(table, t("Leave"), `${path}/leave`),
    table.host &&
      !mine &&
      (seat.player === "human"
        ? commandButton(table, t("Free this seat"), `${path}/player`, { body: { player: "open" } })
        : select(players, seat.player === "bot" ? `${seat.bot}` : "open", seatPlayer, {
            "aria-label": t("Who runs {team}", { team: seat.name }),
            "data-key": `${path}/player`,
          })),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {string} label
 */
function sitButton(table, seat, label) {
  const path = /** @type {const} */ (`seats/${seat.seat}/sit`);
  const open = seat.player === "open";
  // Whoever moves to another seat may take their name along.
  const rivals = table.seats.filter((other) => other !== seat && !(open && table.mine.includes(other.seat)));
  const onclick = () =>
    askNames(seat, rivals, open ? t("Join the race") : t("Save the names"), (names) =>
      command(table, path, names),
    );
  const look = open && table.mine.length === 0 ? "primary" : "small";
  return h("button", { type: "button", class: look, "data-key": path, onclick }, label);
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function raceControls(table, { seat, player, bot }) {
  const path = /** @type {const} */ (`seats/${seat}`);
  const mine = table.mine.includes(seat);
  if (player === "open")
    return table.mine.length === 0 && commandButton(table, t("Take this seat"), `${path}/sit`);
  if (player === "bot") {
    const body = /** @type {const} */ ({ player: "open" });
    return (
      table.host && table.online && commandButton(table, t("Open to a friend"), `${path}/player`, { body })
    );
  }
  if (bot) return mine && commandButton(table, t("Take it back"), `${path}/resume`);
  return (mine || table.host) && commandButton(table, t("Hand to a bot"), `${path}/hand-over`);
}
