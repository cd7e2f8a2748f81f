/** Who sits where, and what this browser may do about each seat. */

import { teamJersey } from "../board/art.js";
import { select } from "../lib/controls.js";
import { h, loadStyles } from "../lib/dom.js";
import { attempt, whileBusy } from "../lib/failure.js";
import { t, tc } from "../lib/i18n.js";
import { toast } from "../lib/toast.js";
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
function statusTags(table, { seat, player, bot, online, person, offered }) {
  /** @type {(text: string, tone?: string) => HTMLElement} */
  const tag = (text, tone) => h("span", { class: ["tag", tone] }, text);
  const mine = table.mine.includes(seat);
  return [
    table.online && person && h("span", null, person),
    mine && tag(table.online ? t("You") : t("Human"), "yellow"),
    player === "human" && !mine && (online ? tag(t("Here"), "green") : tag(t("Away"), "red")),
    player === "open" && tag(tc("seat", "Open"), "blue"),
    offered && tag(t("Offered again"), "blue"),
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
    (mine || (table.host && seat.player === "bot")) && renameButton(table, seat),
    mine && commandButton(table, t("Leave"), `${path}/leave`),
    table.host &&
      !mine &&
      (seat.player === "human"
        ? commandButton(table, t("Free this seat"), `${path}/player`, {
            body: { player: "open" },
            question: t("The player of {team} loses the seat, and is told so.", { team: seat.name }),
          })
        : select(players, seat.player === "bot" ? `${seat.bot}` : "open", seatPlayer, {
            "aria-label": t("Who runs {team}", { team: seat.name }),
            "data-key": `${path}/player`,
          })),
  ];
}

/**
 * The seat is taken first and named afterwards, so that nobody loses it, or the start, while typing.
 * @param {Table} table
 * @param {Seat} wanted
 * @param {string} label
 */
function sitButton(table, wanted, label) {
  const isNewcomer = table.mine.length === 0;
  const onclick = whileBusy(async () => {
    const joined = await command(table, "join", { seat: wanted.seat });
    const seat = joined.seats[joined.mine[0]];
    if (seat.seat !== wanted.seat)
      toast(
        isNewcomer
          ? t("That seat has just been taken, so you have another.")
          : t("That seat has just been taken."),
      );
    const hasOwnNames = seat.name !== table.seats[seat.seat].name;
    if (isNewcomer && table.status === "lobby" && !hasOwnNames) rename(joined, seat);
  });
  const look = isNewcomer && table.status === "lobby" ? "primary" : "small";
  return h("button", { type: "button", class: look, "data-key": `seats/${wanted.seat}/sit`, onclick }, label);
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function renameButton(table, seat) {
  const onclick = () => rename(table, seat);
  return h(
    "button",
    { type: "button", class: "small", "data-key": `rename:${seat.seat}`, onclick },
    t("Rename"),
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function rename(table, seat) {
  const rivals = table.seats.filter((other) => other !== seat);
  askNames(seat, rivals, t("Save the names"), (names) =>
    table.mine.includes(seat.seat)
      ? command(table, "join", { seat: seat.seat, ...names })
      : command(table, `seats/${seat.seat}/sit`, names),
  );
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
function raceControls(table, seat) {
  const { player, bot, name, offered } = seat;
  const path = /** @type {const} */ (`seats/${seat.seat}`);
  const mine = table.mine.includes(seat.seat);
  if (mayTake(table, seat)) return sitButton(table, seat, t("Take this seat"));
  if (player === "open") return null;
  if (player === "bot") {
    const body = /** @type {const} */ ({ player: "open" });
    return (
      table.host && table.online && commandButton(table, t("Open to a friend"), `${path}/player`, { body })
    );
  }
  if (mine)
    return bot || offered
      ? commandButton(table, bot ? t("Take it back") : t("Keep my seat"), `${path}/resume`)
      : commandButton(table, t("Hand to a bot"), `${path}/hand-over`);
  if (!table.host) return null;
  const team = { team: name };
  return [
    !bot &&
      commandButton(table, t("Hand to a bot"), `${path}/hand-over`, {
        question: seat.online
          ? t(
              "The player of {team} is here now. A bot will ride, and may spend their cards, until they take the seat back.",
              team,
            )
          : t(
              "A bot will ride for {team}, and may spend their cards, until the player takes the seat back.",
              team,
            ),
      }),
    offered
      ? commandButton(table, t("Withdraw the offer"), `${path}/offer`, { body: { on: false } })
      : !seat.online &&
        commandButton(table, t("Offer the seat again"), `${path}/offer`, {
          question: t(
            "For a player who has lost their seat: whoever has the table’s link can take over {team}.",
            team,
          ),
        }),
  ];
}

/**
 * @param {Table} table
 * @param {Seat} seat
 */
export const mayTake = (table, { player, offered }) =>
  table.mine.length === 0 && (player === "open" || (offered && !table.host));
