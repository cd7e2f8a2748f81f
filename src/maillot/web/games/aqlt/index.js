/** A Qui Le Tour? on the screen. */
import { cardBack } from "../../board/art.js";
import { exclaim, suffer, turnTo } from "../../board/pieces/acts.js";
import { t, tc, tn } from "../../lib/i18n.js";
import { fact } from "../../race/panels/facts.js";
import { sectionAt, teamTag } from "../../race/scene.js";
import plain from "../plain.js";
import { wagonFact, wagonOnTheRoad } from "./broom-wagon.js";
import { card, EVENTS } from "./cards.js";

/** @import { Scene } from "../../race/scene.js" */
/** @import { Card } from "../../types.js" */

/** @type {Record<string, string>} */
const MISHAPS = { puncture: t("Puncture!"), crash: t("Crash!"), blackout: t("Blackout!") };

/** @type {Record<string, string>} */
const QUESTIONS = {
  place: t("Who lines up next?"),
  wheel: t("Take the wheel, or draw a card?"),
  card: t("Ride the card, or add a trump?"),
};

/**
 * @param {Scene} scene
 * @param {number} rider
 * @param {Card} drawn
 */
function movementCard({ course, view }, rider, drawn) {
  return card(drawn, sectionAt(course, view.riders[rider].space).terrain);
}

/** @type {import("../game.js").Game} */
const aqlt = {
  words: {
    ...plain.words,
    round: (n) => t("Turn {n}", { n }),
    rounds: (n) => tn("{n} turn", "{n} turns", n),
    roundTitle: tc("of all the riders", "Turn"),
    statuses: { broom_wagon: t("broom wagon") },
  },
  card,
  sounds: { draw: "card", mishap: "hiss" },
  board: {
    ...plain.board,
    cars: wagonOnTheRoad,
    riderActs: {
      draw: turnTo,
      mishap({ rider, what = "", saved, down = [] }, stage, piece) {
        const fallen = what === "crash" ? [rider, ...down] : [];
        if (!saved) return suffer(stage, piece, { text: MISHAPS[what], emblem: EVENTS[what], fallen });
        exclaim(stage, piece, tc("from a mishap", "Saved!"), "good", EVENTS[what]);
        return 850;
      },
    },
    raceActs: {
      broom({ to = 0 }, { peloton, motion, amend }) {
        amend({ broom: to });
        peloton.settle(300 * motion);
        return 120;
      },
    },
  },
  desk: {
    ...plain.desk,
    picksRider: ["place"],
    linesUp: true,
    question: ({ kind, choices }) =>
      choices.some((choice) => choice.card?.answers)
        ? t("Bad luck! Accept it, or spend the remedy?")
        : QUESTIONS[kind],
    choiceArt: ({ kind }) => kind === "draw" && cardBack(),
    luck: (scene, { id }) => scene.view.drawn && movementCard(scene, id, scene.view.drawn),
    prop: (scene, event) =>
      event.kind === "draw" && event.card ? movementCard(scene, event.rider, event.card) : null,
    outcome: ({ kind, what = "", saved }) => (kind === "mishap" && !saved ? MISHAPS[what] : undefined),
  },
  panels: {
    ...plain.panels,
    facts: ({ view }) => [
      view.dealer !== undefined && fact(t("Dealer"), teamTag(view.dealer, view.teams[view.dealer].name)),
      wagonFact(view),
    ],
    riderNotes: ({ trumps_left: left }) =>
      typeof left === "number" ? [tn("may take {n} more trump", "may take {n} more trumps", left)] : [],
    atRound: (view, { dealer }) => ({ ...view, dealer }),
  },
  results: {
    ...plain.results,
    arrivals: ({ kind, corners = [] }) => ({
      note: [
        kind === "flat" ? t("In a flat stage, columns are timed in pairs.") : "",
        corners.length > 0 ? t("Corner seconds drawn: {seconds:and}.", { seconds: corners }) : "",
      ].join(" "),
      apart: { heading: t("Broom"), status: "broom_wagon" },
    }),
  },
};

export default aqlt;
