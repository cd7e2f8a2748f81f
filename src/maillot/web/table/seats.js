/** Who sits where, and what this browser may do about each seat. */
import { teamJersey } from "../board/art.js";
import { select } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { botChoices, botLabel, command, commandButton } from "./commands.js";
import { askNames } from "./names-dialog.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Seat, Table } from "../types.js" */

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
  return h("ul", { class: "seats bare", "aria-label": "Seats" }, lines);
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
    mine && tag(table.online ? "You" : "Human", "yellow"),
    player === "human" && !mine && (online ? tag("Here", "green") : tag("Away", "red")),
    player === "open" && tag("Open", "blue"),
    bot && tag(player === "bot" ? botLabel(bot) : `${botLabel(bot)} riding`),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 * @param {Catalogue["bots"]} bots
 */
function lobbyControls(table, seat, bots) {
  const path = `seats/${seat.seat}`;
  const mine = table.mine.includes(seat.seat);
  const seatPlayer = (/** @type {string} */ player) =>
    attempt(() => command(table, `${path}/player`, { player }));
  const players = [{ value: "open", label: "Open to a friend" }, ...botChoices(bots)];
  return [
    seat.player === "open" &&
      !(table.host && table.mine.length > 0) &&
      sitButton(table, seat, table.mine.length > 0 ? "Move here" : "Take this seat"),
    (mine || (table.host && seat.player === "bot")) && sitButton(table, seat, "Rename"),
    mine && commandButton(table, "Leave", `${path}/leave`),
    table.host &&
      !mine &&
      (seat.player === "human"
        ? commandButton(table, "Free this seat", `${path}/player`, { body: { player: "open" } })
        : select(players, seat.player === "bot" ? `${seat.bot}` : "open", seatPlayer, {
            "aria-label": `Who runs ${seat.name}`,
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
  const path = `seats/${seat.seat}/sit`;
  const open = seat.player === "open";
  const onclick = () =>
    askNames(seat, open ? "Join the race" : "Save the names", (names) => command(table, path, names));
  const look = open && table.mine.length === 0 ? "primary" : "small";
  return h("button", { type: "button", class: look, "data-key": path, onclick }, label);
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function raceControls(table, { seat, player, bot }) {
  const path = `seats/${seat}`;
  const mine = table.mine.includes(seat);
  if (player === "open")
    return table.mine.length === 0 && commandButton(table, "Take this seat", `${path}/sit`);
  if (player === "bot") {
    const body = { player: "open" };
    return table.host && table.online && commandButton(table, "Open to a friend", `${path}/player`, { body });
  }
  if (bot) return mine && commandButton(table, "Take it back", `${path}/resume`);
  return (mine || table.host) && commandButton(table, "Hand to a bot", `${path}/hand-over`);
}
