/** Choosing how many teams start, who runs each, and what they are called. */
import { segmented, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sentence } from "../lib/format.js";
import { botChoices } from "../table/commands.js";
import { askNames } from "../table/names-dialog.js";
import { seatLine } from "../table/seats.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Draft } from "./setup-draft.js" */

/**
 * @param {Draft} draft
 * @param {Catalogue["bots"]} [bots] left out where only people play
 */
export function teamPicker(draft, bots) {
  const { team_counts: counts, team_sizes: sizes } = draft.game;
  const players = bots && [
    { value: "human", label: draft.online ? "You" : "Human" },
    ...(draft.online ? [{ value: "open", label: "Open to a friend" }] : []),
    ...botChoices(bots),
  ];
  return [
    h(
      "div",
      { class: "setup-fields" },
      numberPicker("Teams", counts, draft.teamCount, (teamCount) => draft.resize({ teamCount })),
      numberPicker("Riders in a team", sizes, draft.teamSize, (teamSize) => draft.resize({ teamSize })),
    ),
    h(
      "ul",
      { class: "seats bare" },
      draft.teams().map((_, seat) => seatRow(draft, seat, players)),
    ),
    bots &&
      h(
        "details",
        null,
        h("summary", null, "How good are the bots?"),
        h(
          "ul",
          null,
          bots.map(({ name, about }) => h("li", null, h("b", null, sentence(name)), `: ${about}`)),
        ),
      ),
  ];
}

/**
 * @param {string} legend
 * @param {number[]} numbers
 * @param {number} value
 * @param {(value: number) => unknown} onChange
 */
function numberPicker(legend, numbers, value, onChange) {
  const choices = numbers.map((number) => ({ value: `${number}`, label: number }));
  return numbers.length > 1 && segmented(legend, choices, `${value}`, (chosen) => onChange(Number(chosen)));
}

/**
 * @param {Draft} draft
 * @param {number} seat
 * @param {import("../lib/controls.js").Choice[]} [players]
 */
function seatRow(draft, seat, players) {
  const team = draft.teams()[seat];
  const kept = draft.seats[seat];
  const rename = () =>
    askNames(team, "Save the names", ({ name, riders }) => {
      kept.name = name;
      kept.riders.splice(0, riders.length, ...riders);
      draft.set({}, "teams");
    });
  const seatPlayer = (/** @type {string} */ player) => {
    kept.player = player;
    draft.set({});
  };
  return seatLine(seat, team, null, [
    h(
      "button",
      {
        type: "button",
        class: "small",
        "aria-label": `Rename ${team.name}`,
        "data-key": `names:${seat}`,
        onclick: rename,
      },
      "Rename",
    ),
    players &&
      select(players, team.player, seatPlayer, {
        "aria-label": `Who runs ${team.name}`,
      }),
  ]);
}
