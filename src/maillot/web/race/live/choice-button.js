/** One choice as a button: what it is, where the rider would land, what it costs, and the coach's view. */
/** @import { Choice, Hint } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { card, cardBack, cyclist, die, jersey } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/format.js";

/** @typedef {Choice & {key: string}} Offer a choice with the key that takes it */
/** @typedef {{chance: number, margin: number, best: boolean, aside: string}} Odds */

/**
 * @param {Scene} scene
 * @param {Offer} offer
 * @param {Odds | undefined} odds
 */
export function choiceButton(scene, offer, odds) {
  const where = landing(scene, offer);
  return h(
    "button",
    {
      type: "button",
      class: ["race-choice", odds?.best && "best"],
      "data-choice": offer.id,
      "data-key": offer.id,
      "aria-keyshortcuts": offer.key || null,
      "aria-description": offer.detail,
    },
    offer.key && h("kbd", { "aria-hidden": true }, offer.key),
    h("span", { class: "race-choice-art", "aria-hidden": true }, picture(scene, offer)),
    h(
      "span",
      { class: "race-choice-words" },
      h("span", { class: "race-choice-label" }, offer.label),
      where && h("span", { class: "race-choice-lands" }, where),
      offer.cost &&
        h("span", { class: "race-choice-cost" }, `Spends ${offer.card ? "this card" : offer.cost}`),
      odds && oddsBar(odds),
    ),
  );
}

/**
 * @param {Scene} scene
 * @param {Choice} choice
 */
function picture({ view }, { id, kind, card: spent, rider }) {
  if (spent) return card({ ...spent, count: 1 });
  if (kind === "draw") return cardBack();
  if (kind === "throw") return die(5);
  if (kind === "wear") return jersey(/** @type {import("../../types.js").Jersey} */ (id.split(":")[1]));
  const shown = view.riders[rider ?? view.decision?.rider ?? -1];
  return shown && cyclist(shown);
}

/**
 * "+4 → space 27", or "+2 to +6" when chance decides.
 * @param {Scene} scene
 * @param {Choice} choice
 */
function landing({ table, course, view }, { lands, range }) {
  const from = view.riders[view.decision?.rider ?? -1]?.space;
  /** @param {number} space */
  const distance = (space) => (space < from ? `−${from - space}` : `+${space - from}`);
  if (lands === null) {
    if (!range || from === undefined) return null;
    return [h("b", null, distance(range[0])), " to ", h("b", null, distance(range[1]))];
  }
  /** @param {string} word which a small button leaves out */
  const spare = (word) => h("span", { class: "race-spare" }, `${word} `);
  const place = lands > course.length ? [spare("the"), "finish"] : [spare(table.space_word), lands];
  if (from === undefined || view.decision?.kind === "place") return ["In ", place];
  return lands === from ? ["Stays in ", place] : [h("b", null, distance(lands)), " → ", place];
}

/**
 * @param {number} chance
 * @param {number} margin
 */
function giveOrTake(chance, margin) {
  return `${percent(chance)} ± ${Math.max(1, Math.round(margin * 100))}`;
}

/** @param {Odds} odds */
function oddsBar({ chance, margin, best }) {
  const style = { "--chance": percent(chance), "--margin": percent(margin) };
  return h(
    "span",
    { class: "race-odds", style },
    best && h("span", { role: "img", "aria-label": "Best" }, "★ "),
    giveOrTake(chance, margin),
  );
}

/**
 * The coach's figures for each action, by the prize that is being ridden for.
 * @param {Hint[]} hints
 * @param {"stage" | "overall"} prize
 * @returns {Map<string, Odds>}
 */
export function oddsByAction(hints, prize) {
  const top = Math.max(...hints.map((hint) => hint[prize]));
  return new Map(
    hints.map((hint) => [
      hint.action,
      {
        chance: hint[prize],
        margin: hint[`${prize}_margin`],
        best: top > 0 && hint[prize] === top,
        aside: prize === "stage" ? "" : `This stage: ${giveOrTake(hint.stage, hint.stage_margin)}. `,
      },
    ]),
  );
}
