/** Choosing how many teams start, who runs each, and what they are called. */

import { segmented, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { botChoices } from "../table/bots.js";
import { askNames, nameTaken } from "../table/names-dialog.js";
import { seatLine } from "../table/seats.js";
import { isBot } from "./setup-draft.js";
import { pickCard } from "./setup-route.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Draft, Player } from "./setup-draft.js" */

/**
 * @param {Draft} draft
 * @param {Catalogue["bots"]} [bots] left out where only people play
 */
export function teamPicker(draft, bots) {
  const { team_counts: counts, team_sizes: sizes } = draft.game;
  const players = bots && [
    { value: "human", label: draft.online ? t("You") : t("Human") },
    ...(draft.online ? [{ value: "open", label: t("Open to a friend") }] : []),
    ...botChoices(bots),
  ];
  return [
    h(
      "div",
      { class: "setup-fields" },
      numberPicker(t("Teams"), counts, draft.teamCount, (teamCount) => draft.resize({ teamCount })),
      numberPicker(t("Riders in a team"), sizes, draft.teamSize, (teamSize) => draft.resize({ teamSize })),
    ),
    h(
      "ul",
      { class: "seats bare" },
      draft.teams().map((_, seat) => seatRow(draft, seat, players)),
    ),
    bots && levelPicker(draft, bots),
  ];
}

/**
 * One level for every bot in the race. None is ticked while they differ.
 * @param {Draft} draft
 * @param {Catalogue["bots"]} bots
 */
function levelPicker(draft, bots) {
  const seated = new Set(draft.teams().flatMap(({ player }) => (isBot(player) ? [`${player}`] : [])));
  const rungs = bots.filter(({ name }) => name !== "random");
  const cards = botChoices(rungs).map(({ value, label }, rung) =>
    pickCard(
      {
        type: "radio",
        name: "level",
        key: value,
        title: label,
        checked: seated.size === 1 && seated.has(value),
      },
      [h("small", null, rungs[rung].about)],
      () => draft.raceAgainst(/** @type {Player} */ (value)),
    ),
  );
  return (
    seated.size > 0 &&
    h(
      "fieldset",
      { class: "field" },
      h("legend", null, t("How hard are the bots?")),
      h("div", { class: "setup-cards" }, cards),
    )
  );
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
  const rename = () =>
    askNames(
      team,
      draft.teams().filter((_, other) => other !== seat),
      t("Save the names"),
      (names) => draft.rename(seat, names),
    );
  const seatPlayer = (/** @type {string} */ player) => {
    draft.seats[seat].player = /** @type {Player} */ (player);
    draft.set({}, "teams");
  };
  return seatLine(
    seat,
    team,
    draft.hasNameOfAnother(seat) && h("small", { class: "fault" }, nameTaken(team.name)),
    [
      h(
        "button",
        {
          type: "button",
          class: "small",
          "aria-label": t("Rename {team}", { team: team.name }),
          "data-key": `names:${seat}`,
          onclick: rename,
        },
        t("Rename"),
      ),
      players &&
        select(players, team.player, seatPlayer, {
          "aria-label": t("Who runs {team}", { team: team.name }),
          "data-key": `player:${seat}`,
        }),
    ],
  );
}
