/** Everybody's ride in one stage. */
import { get } from "../lib/api.js";
import { select } from "../lib/controls.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { replayAddress } from "./actions.js";
import { openComparison } from "./compare.js";
import { figureOf, luckOf, placeOf, rideMarks, skillOf, unitOf } from "./words.js";

/** @import { League, Ride, StageSheet } from "./shapes.js" */

/**
 * @param {League} league
 * @param {StageSheet} sheet
 * @param {(stage: number) => unknown} onStage
 */
export function stageSheet(league, sheet, onStage) {
  const { stage, course, rides, count } = sheet;
  const stages = league.stages.map(({ name }, index) => ({
    value: `${index}`,
    label: `${index + 1}. ${name}`,
  }));
  const showAll = whileBusy(async () => {
    const whole = await get(`/api/leagues/${league.id}/stages/${stage}`);
    openDialog(course.name, table(league, whole), { wide: true });
  });
  const all = t("Show all {count}", { count });
  const isLocked = rides.some((ride) => ride.table === null);
  return [
    h(
      "div",
      { class: "row spread" },
      h("h2", null, t("The rides")),
      stages.length > 1 &&
        select(stages, `${stage}`, (chosen) => onStage(Number(chosen)), {
          "aria-label": t("Stage"),
          "data-key": "stage",
        }),
    ),
    rides.length > 0
      ? table(league, sheet)
      : h("p", { class: "muted" }, t("Nobody has finished this stage yet.")),
    count > rides.length &&
      h(
        "p",
        null,
        h("button", { type: "button", class: "small", "data-key": "all:rides", onclick: showAll }, all),
      ),
    rides.length > 0 &&
      h(
        "p",
        { class: "footnote" },
        t(
          "Every ride has its own luck: the points of winning chance that the cards, the dice and the rivals gave or took.",
        ),
        isLocked && league.me && [" ", t("Finish your own ride to replay the others and compare.")],
      ),
  ];
}

/**
 * @param {League} league
 * @param {StageSheet} sheet
 */
function table(league, sheet) {
  const headings = [t("Place"), unitOf(league).heading, t("Skill"), t("Luck")];
  const rows = sheet.rides.map((ride) =>
    h(
      "tr",
      { class: ride.member === league.me?.number && "mine" },
      h(
        "th",
        { scope: "row" },
        h("span", { class: "league-name" }, h("bdi", null, ride.name), rideMarks(ride)),
      ),
      [placeOf(ride), figureOf(league, ride), skillOf(ride), luckOf(ride)].map((figure) =>
        h("td", { class: "number" }, figure),
      ),
      h("td", { class: "league-ride-links" }, links(league, sheet, ride)),
    ),
  );
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, t("Member")),
    headings.map((heading) => h("th", { scope: "col", class: "number" }, heading)),
    h("td"),
  );
  const rides = h(
    "table",
    { class: "sheet", "aria-label": t("The rides") },
    h("thead", null, head),
    h("tbody", null, rows),
  );
  return h("div", { class: "league-rides" }, rides);
}

/**
 * @param {League} league
 * @param {StageSheet} sheet
 * @param {Ride} ride
 */
function links(league, sheet, ride) {
  if (!ride.table) return null;
  const { name, member } = ride;
  const { mine } = league.stages[sheet.stage];
  const compare =
    mine?.table &&
    mine.member !== member &&
    whileBusy(() => openComparison(league, sheet, [mine.member, member]));
  return [
    compare &&
      h(
        "button",
        {
          type: "button",
          class: "small quiet",
          "aria-label": t("Compare with {name}", { name }),
          "data-key": `compare:${member}`,
          onclick: compare,
        },
        t("Compare"),
      ),
    h(
      "a",
      {
        class: "button small quiet",
        href: replayAddress(ride),
        "aria-label": t("Replay the ride of {name}", { name }),
        "data-key": `replay:${member}`,
      },
      t("Replay"),
    ),
  ];
}
