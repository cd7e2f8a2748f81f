/** What a member does from more than one page. */
import { post } from "../lib/api.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { figureOf, luckOf, markOf, placeOf, progress, skillOf } from "./words.js";

/** @import { League, NextStep, Ride } from "./shapes.js" */

/** @param {NextStep} next */
export const canRide = ({ errand }) => errand === "ride" || errand === "resume";

/**
 * @param {string} league its id
 * @param {number} stage
 */
export async function ride(league, stage) {
  const { table } = await post(`/api/leagues/${league}/stages/${stage}/ride`);
  navigate(`/table/${table}`);
}

/**
 * @param {{id: string, format: string}} league
 * @param {NextStep} next
 * @param {string} [look]
 */
export function rideButton({ id, format }, { errand, stage, one_day: oneDay }, look = "primary large") {
  const values = { number: stage + 1 };
  let label = format === "classics" ? t("Ride race {number}", values) : t("Ride stage {number}", values);
  if (oneDay) label = t("Ride it as a one-day race");
  if (errand === "resume") label = t("Go on with your ride");
  const onclick = whileBusy(() => ride(id, stage));
  return h("button", { type: "button", class: look, "data-key": `ride:${id}`, onclick }, label);
}

/** @param {Ride} ride with its table */
export const replayAddress = ({ table, move }) => `/table/${table}/replay?move=${move}&play`;

/**
 * A few lines to paste into a chat. They leave out the link, with which anybody could join.
 * @param {League} league
 * @param {number} stage
 * @param {Ride} mine
 */
export function shortResult(league, stage, mine) {
  const overall = league.rankings[0].rows.find(({ member }) => member === mine.member)?.place;
  const lines = [
    ["Maillot", league.name],
    [progress(league, stage, league.stages.length), league.stages[stage].name],
    [mine.place ? `${placeOf(mine)} (${figureOf(league, mine)})` : t("Did not finish"), markOf(mine)?.tag],
    mine.luck === null ? [] : [t("Skill {skill}, luck {luck}", { skill: skillOf(mine), luck: luckOf(mine) })],
    overall && league.members > 1
      ? [t("{place:ordinal} of {count} in the league", { place: overall, count: league.members })]
      : [],
  ];
  return lines.flatMap((parts) => parts.filter(Boolean).join(" · ") || []).join("\n");
}

/**
 * @param {League} league
 * @param {number} stage
 * @param {Ride} mine
 */
export function copyButton(league, stage, mine) {
  async function copy() {
    const text = shortResult(league, stage, mine);
    try {
      await navigator.clipboard.writeText(text);
      toast(t("Your result is copied. Paste it into any chat."));
    } catch {
      // Plain HTTP on a home network has no clipboard API.
      const box = h("textarea", { readonly: true, rows: 6, value: text, "aria-label": t("Your result") });
      openDialog(t("Your result"), [h("p", null, t("Copy it from the box.")), box]);
      box.select();
    }
  }
  return h("button", { type: "button", "data-key": "copy-result", onclick: copy }, t("Copy my result"));
}
