/** Leaving the rest of a stage to a bot, for one named team. */
/** @import { Seat, Table } from "../../types.js" */
import { choiceDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { whileBusy } from "../../lib/failure.js";
import { t } from "../../lib/i18n.js";
import { command } from "../../table/commands.js";

/** @typedef {(skip: boolean, seats: number[]) => Promise<void>} HandOver */

/**
 * @param {Table} table
 * @param {Seat[]} seats those of this screen
 * @param {HandOver} handOver
 */
export function handOverButtons(table, seats, handOver) {
  /** @type {(label: string, work: () => unknown) => HTMLElement} */
  const button = (label, work) =>
    h("button", { type: "button", class: "small", "data-key": label, onclick: whileBusy(work) }, label);
  /** @type {(label: string, teams: Seat[], skip: boolean) => HTMLElement} */
  const offer = (label, teams, skip) =>
    button(label, async () => {
      const chosen = await askWhich(label, warning(table, skip), teams, confirming(skip, seats.length > 1));
      if (chosen.length > 0) await handOver(skip, chosen);
    });
  const riding = seats.filter(({ riding_out }) => !riding_out);
  const takeBack = seats
    .filter(({ riding_out }) => riding_out)
    .map(({ seat, name }) =>
      button(seats.length > 1 ? t("Let {team} ride again", { team: name }) : t("Let me ride again"), () =>
        command(table, "ride-out", { on: false, seat }),
      ),
    );
  return h(
    "div",
    { class: "race-hand-over" },
    takeBack,
    riding.length > 0 && offer(t("Ride to the finish for me"), riding, false),
    offer(t("Skip this stage"), seats, true),
  );
}

/**
 * @param {Table} table
 * @param {boolean} skip
 */
function warning({ seats, ride }, skip) {
  if (ride)
    return t(
      "The amateur bot rides your team to the finish, and the league marks this stage as handed over.",
    );
  if (!skip) return t("A bot rides the team to the finish, and may spend its cards. You watch.");
  return seats.filter(({ player }) => player === "human").length > 1
    ? t(
        "A bot rides the team to the finish, and may spend its cards. The results come once everybody has finished or skipped.",
      )
    : t("A bot rides the team to the finish, and may spend its cards. You go straight to the results.");
}

/**
 * The label of the button that confirms it for a team.
 * @param {boolean} skip
 * @param {boolean} named whether several people share the screen
 * @returns {(team: string) => string}
 */
function confirming(skip, named) {
  if (named) return (team) => t("Hand over {team}", { team });
  return () => (skip ? t("Skip it") : t("Hand over"));
}

/**
 * @param {string} title
 * @param {string} question
 * @param {Seat[]} teams
 * @param {(team: string) => string} label
 * @returns {Promise<number[]>} the seats to hand over
 */
async function askWhich(title, question, teams, label) {
  const all = teams.length > 1 ? [["all", t("All these teams")]] : [];
  const each = teams.map(({ seat, name }) => [`seat-${seat}`, label(name)]);
  const answer = await choiceDialog(title, question, Object.fromEntries([...all, ...each]));
  return teams.map(({ seat }) => seat).filter((seat) => answer === "all" || answer === `seat-${seat}`);
}
