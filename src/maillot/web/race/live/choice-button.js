/** One choice as a button: what it is, where the rider would land, what it costs, and the coach's view. */
/** @import { Choice, Hint } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { cyclist } from "../../board/art.js";
import { gameOf } from "../../games/index.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/format.js";
import { ordinal, t, tc, tNodes } from "../../lib/i18n.js";

/** @typedef {Choice & {key: string}} Offer a choice with the key that takes it */
/** @typedef {{chance: number, margin: number, best: boolean, settled: boolean, aside: string}} Odds */

/**
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {Odds | undefined} odds
 * @param {boolean} asCard whether it is held as a card in a hand, which then speaks for itself
 */
export function choiceButton(scene, offer, odds, asCard) {
  const where = landing(scene, offer);
  return h(
    "button",
    {
      type: "button",
      class: ["race-choice", asCard && "held", odds?.best && "best", offer.warning && "risky"],
      "data-choice": offer.id,
      "data-key": offer.id,
      "aria-keyshortcuts": offer.key || null,
      "aria-description": [offer.detail, offer.warning].filter(Boolean).join(". "),
    },
    offer.key && h("kbd", { "aria-hidden": true }, offer.key),
    h("span", { class: "race-choice-art", "aria-hidden": true }, picture(scene, offer)),
    h(
      "span",
      { class: "race-choice-words" },
      h("span", { class: asCard ? "visually-hidden" : "race-choice-label" }, offer.label),
      h("span", { class: "race-choice-lands" }, odds?.settled && odds.best && star(), where),
      offer.cost && h("span", { class: "visually-hidden" }, t("Spends this card")),
      odds && !odds.settled && oddsBar(odds),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function picture({ table, view }, choice) {
  const { card, desk } = gameOf(table.game);
  if (choice.card) return card({ ...choice.card, count: 1 });
  const shown = view.riders[choice.rider ?? view.decision?.rider ?? -1];
  return desk.choiceArt(choice) || (shown && cyclist(shown));
}

/**
 * "+4 → 27", "+4 → 2nd" over the line, or "+2 to +6" when chance decides.
 * @param {Scene} scene
 * @param {Choice} choice
 */
function landing({ table, course, view }, { lands, range, place }) {
  const { words, desk } = gameOf(table.game);
  const { decision, riders } = view;
  const from =
    decision && !desk.picksRider.includes(decision.kind) ? riders[decision.rider ?? -1]?.space : undefined;
  if (from === undefined) return lands === null ? null : words.space(lands);
  /** @param {number} space */
  const distance = (space) => h("b", null, space < from ? `−${from - space}` : `+${space - from}`);
  if (lands === null)
    return range && tNodes("{least} to {most}", { least: distance(range[0]), most: distance(range[1]) });
  const goal = place
    ? h("b", { class: "race-choice-place" }, ordinal(place))
    : lands > course.length
      ? t("Finish")
      : [h("span", { class: "race-long" }, words.space(lands)), h("span", { class: "race-short" }, lands)];
  return [distance(lands), h("span", { class: "race-arrow" }, " → "), goal];
}

const star = () => h("span", { role: "img", "aria-label": tc("choice", "Best") }, "★ ");

/** @param {number} margin */
const marginOf = (margin) => `\u00a0±\u00a0${Math.max(1, Math.round(margin * 100))}`;

/** @param {Odds} odds */
function oddsBar({ chance, margin, best }) {
  const style = { "--chance": percent(chance), "--margin": percent(margin) };
  return h(
    "span",
    { class: "race-odds", style },
    best && star(),
    percent(chance),
    h("span", { class: "race-long" }, marginOf(margin)),
  );
}

/**
 * Whether every figure would read 0%, or 100%.
 * @param {Hint[]} hints
 * @param {"stage" | "overall"} prize
 */
export function isSettled(hints, prize) {
  return [0, 1].some((end) => hints.every((hint) => Math.abs(hint[prize] - end) < 0.005));
}

/**
 * The coach's figures for each action, by the prize that is being ridden for.
 * @param {Hint[]} hints
 * @param {"stage" | "overall"} prize
 * @param {string} best the action that the coach advises
 * @returns {Map<string, Odds>}
 */
export function oddsByAction(hints, prize, best) {
  return new Map(
    hints.map((hint) => [
      hint.action,
      {
        chance: hint[prize],
        margin: hint[`${prize}_margin`],
        best: hint.action === best,
        settled: isSettled(hints, prize),
        aside:
          prize === "stage"
            ? ""
            : t("This stage: {chance}.", { chance: percent(hint.stage) + marginOf(hint.stage_margin) }),
      },
    ]),
  );
}
