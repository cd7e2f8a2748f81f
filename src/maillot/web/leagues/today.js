/** The head of a league's page: what the member should do now, or the final podium. */
import { StageProfile } from "../board/stage-profile.js";
import { h } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { podium } from "../results/podium.js";
import { canRide, copyButton, rideButton } from "./actions.js";
import { coming } from "./times.js";
import { figureOf, luckOf, markOf, OUT, placeOf, progress, skillOf, UNITS, unitOf } from "./words.js";

/** @import { Course, Standings } from "../types.js" */
/** @import { League, NextStep } from "./shapes.js" */

/** The stage that the member is to ride or has just ridden; for others, the first that has not closed. @param {League} league */
export function stageOfTheDay({ me, stages, now }) {
  if (!me) {
    const open = stages.findIndex(({ closes }) => closes === null || closes > now);
    return open < 0 ? stages.length - 1 : open;
  }
  const { errand, stage } = me.next;
  return Math.max(0, errand === "wait" || errand === "done" ? stage - 1 : stage);
}

/**
 * @param {League} league
 * @param {number} stage
 * @param {Course} course
 */
export function today(league, stage, course) {
  const profile = new StageProfile();
  profile.course = course;
  const { me, stages } = league;
  return [
    h(
      "div",
      null,
      h("p", { class: "eyebrow" }, progress(league, stage, stages.length)),
      h("h2", null, course.name),
    ),
    profile,
    ownResult(league, stage),
    me &&
      h(
        "div",
        { class: "league-errand" },
        errand(league, me.next),
        stages[stage].mine && copyButton(league, stage, stages[stage].mine),
      ),
  ];
}

/**
 * @param {League} league
 * @param {number} stage
 */
function ownResult(league, stage) {
  const { mine } = league.stages[stage];
  if (!mine) return null;
  const figures = [
    [t("Your best rider"), placeOf(mine)],
    [unitOf(league).heading, figureOf(league, mine)],
    [t("Skill"), skillOf(mine)],
    [t("Luck"), luckOf(mine)],
  ];
  const mark = markOf(mine);
  return [
    h(
      "dl",
      { class: "league-figures" },
      figures.map(([name, figure]) => h("div", null, h("dt", null, name), h("dd", null, figure))),
    ),
    mark && h("p", { class: "muted" }, mark.why),
  ];
}

/**
 * @param {League} league
 * @param {NextStep} next
 */
function errand(league, next) {
  const { now, grace, stages } = league;
  const when = next.until === null ? "" : coming(next.until, now);
  /** @type {(first: string, ...rest: (string | false)[]) => HTMLElement} */
  const words = (first, ...rest) =>
    h(
      "p",
      null,
      h("b", null, first),
      rest.map((line) => line && h("small", null, line)),
    );
  const out =
    next.one_day && t("Your team is out of the tour, and ranks last. You may still ride each stage.");
  if (next.errand === "done")
    return words(t("You have ridden every stage."), t("The podium waits for the others."));
  if (next.errand === "settling") return words(t("A bot is riding the stages that you missed."));
  if (!canRide(next))
    return words(
      `${progress(league, next.stage, stages.length)} · ${next.name}`,
      t("Opens {when}", { when }),
      out,
    );
  const terms = t("One ride, with no hints and no taking back.");
  const minutes = grace / 60;
  const allowance = tn(
    "A ride begun in time gets {n} minute more.",
    "A ride begun in time gets {n} minutes more.",
    minutes,
  );
  let told = words(t("Ride whenever you like."), terms, out);
  if (when && next.errand === "ride")
    told = words(t("Closes {when}", { when }), `${terms} ${allowance}`, out);
  if (when && next.errand === "resume")
    told = words(t("Finish by {when}", { when }), t("After that, the amateur bot rides the rest."), out);
  return [told, rideButton(league, next)];
}

/** @param {League} league one that is over */
export function finalPodium({ rankings: [table], stages, format, ended }) {
  if (stages.length === 0)
    return h("p", { class: "notice" }, t("The organiser ended this league before its first stage."));
  const best = table.rows.filter(({ place }) => place !== null).slice(0, 3);
  const riders = best.map(({ name, member }, seat) => ({ id: seat, seat, bib: member, name, out: null }));
  const standings = /** @type {Standings} */ (
    /** @type {unknown} */ ({ riders, teams: best.map(({ team }) => team) })
  );
  const steps = best.map(({ value }, rider) => ({
    rider,
    figure: value === null ? OUT : UNITS[table.unit].figure(value),
    jersey: rider === 0 && format !== "classics" ? /** @type {const} */ ("yellow") : null,
  }));
  return [
    podium(standings, t("Final podium"), steps),
    ended && h("p", { class: "muted" }, t("The organiser ended this league early.")),
  ];
}
