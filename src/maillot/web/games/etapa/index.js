/** Etapa on the screen. */
import { BLUE } from "../../board/art/palette.js";
import { SYMBOLS } from "../../board/art/symbols.js";
import { die, jersey } from "../../board/art.js";
import { lineBefore } from "../../board/land/signs.js";
import { exclaim, suffer, turnTo } from "../../board/pieces/acts.js";
import { h, loadStyles } from "../../lib/dom.js";
import { gap } from "../../lib/format.js";
import { ordinal, t, tc, tn } from "../../lib/i18n.js";
import plain from "../plain.js";
import { card, jerseyCards } from "./cards.js";
import { cars, freeCars } from "./cars.js";
import { cardsPlayed, dopingControl, limitFact, suspectFact } from "./doping.js";
import { trialFacts, trialPanel } from "./trial.js";
import { weatherDecor, weatherFact } from "./weather.js";

/** @import { Game, OnTheBoard } from "../game.js" */

loadStyles(import.meta.resolve("./etapa.css"));

/** @type {Record<string, string>} */
const TERRAINS = {
  downhill: t("downhill"),
  easy: t("easy climb"),
  normal: t("normal climb"),
  hard: t("hard climb"),
  extra: t("extra hard climb"),
};

/** @type {Record<string, string>} */
const FLAGS = { punctured: t("punctured"), injured: t("injured"), escaping: t("escaping") };

/** @type {Record<string, {text: string, emblem: import("../../board/art/picture.js").Picture}>} */
const MISHAPS = {
  puncture: { text: t("Puncture!"), emblem: SYMBOLS.puncture },
  fall: { text: t("Fall!"), emblem: SYMBOLS.crash },
  injury: { text: t("Injury!"), emblem: SYMBOLS.cross },
};

/** @type {Record<string, string>} */
const QUESTIONS = {
  wheel: t("Take the wheel, or throw the die?"),
  card: t("Ride the throw, or add a card?"),
  serve: t("Who gets a new wheel first?"),
  return: t("Which card goes back?"),
  wear: t("Which jersey will he wear?"),
  white: t("Enter one rider for the white jersey: the fastest entrant overall wears it, and gets its card."),
};

/** @type {OnTheBoard["riderActs"]} */
const riderActs = {
  trial_start: turnTo,
  throw: (event, stage, piece) => turnTo(event, stage, piece) + (event.why === "check" ? 320 : 0),

  card({ card: played }, stage, piece) {
    if (played) exclaim(stage, piece, played.name, "plain", played.escapes ? SYMBOLS.escape : undefined);
    return 420;
  },

  mishap: ({ rider, what = "" }, stage, piece) =>
    suffer(stage, piece, { ...MISHAPS[what], fallen: what === "puncture" ? [] : [rider] }),

  service({ car }, stage, piece) {
    stage.watch(piece.goal.distance);
    stage.peloton.drawUp(car === "neutral" ? car : `${piece.rider.seat}`, piece, 550 * stage.motion);
    piece.update({ flags: piece.rider.flags.filter((flag) => flag !== "punctured") });
    exclaim(stage, piece, t("New wheel"), "good", SYMBOLS.wheel);
    return 800;
  },

  split({ place }, stage, piece) {
    if (place) exclaim(stage, piece, ordinal(place), place === 1 ? "good" : "plain", SYMBOLS.stopwatch);
    return 450;
  },
};

/** @type {Game} */
const etapa = {
  words: {
    ...plain.words,
    space: (n) => t("Field {n}", { n }),
    spaces: (n) => tn("{n} field", "{n} fields", n),
    terrain: ({ terrain }) => TERRAINS[terrain] ?? t("flat"),
    kinds: { ...plain.words.kinds, trial: t("Time trial") },
    statuses: { outside_limit: t("outside limit"), injured: t("injured"), disqualified: t("disqualified") },
  },
  card,
  sounds: { throw: "die", mishap: "hiss", service: "horn" },
  board: {
    riderActs,
    raceActs: {
      weather({ stretches = [] }, stage) {
        stage.amend({ weather: stretches });
        return 0;
      },
    },
    flags: { punctured: SYMBOLS.puncture, injured: SYMBOLS.cross, escaping: SYMBOLS.escape },
    cars,
    decor({ zone = null }, view) {
      const { signs, drifts } = weatherDecor(view?.weather ?? []);
      const zoneSigns = zone ? [lineBefore(zone, BLUE, t("Protective zone"), "")] : [];
      return { signs: [...zoneSigns, ...signs], drifts, blueKerbFrom: zone };
    },
    startList: ({ trial }) => trial?.start_list ?? null,
    pacemaker(view, seats) {
      if (!view.trial) return plain.board.pacemaker(view, seats);
      const running = view.trial.times.find(({ gap }) => gap === null);
      const rider = view.riders[running?.rider ?? -1];
      // A throw that waits for a card has been counted, but not yet ridden.
      return running && seats.includes(rider.seat)
        ? { space: rider.space, moves: running.throws - Number(view.die !== null) }
        : null;
    },
  },
  desk: {
    picksRider: ["serve", "white"],
    linesUp: false,
    firstRound: 2,
    folded: { kind: "slow", detail: t("you pick the distance next") },
    question: ({ kind }, { trial }) =>
      trial && kind === "card" ? t("Ride the throw, or multiply it by a card?") : QUESTIONS[kind],
    choiceArt: ({ kind, jersey: worn }) => (kind === "throw" ? die(5) : worn && jersey(worn)),
    luck: ({ view }) => (view.die ? die(view.die) : null),
    prop(_, { kind, die: thrown, cards }) {
      if (kind === "throw" && thrown) return die(thrown, { rolling: true });
      return kind === "take" && cards ? h("span", { class: "race-spread" }, cards.map(card)) : null;
    },
    outcome({ kind, what = "" }) {
      if (kind === "take") return t("Takes new cards");
      return kind === "mishap" ? MISHAPS[what].text : undefined;
    },
  },
  panels: {
    ...plain.panels,
    facts: (scene) =>
      scene.view.trial
        ? trialFacts(scene, scene.view.trial)
        : [limitFact(scene.view), suspectFact(scene.view), weatherFact(scene.view)],
    riderNotes: ({ flags, cards_played }) => [
      ...flags.map((flag) => FLAGS[flag]),
      ...(cards_played > 0 ? [cardsPlayed(cards_played)] : []),
    ],
    timed({ trial }, id) {
      const behind = trial?.times.find(({ rider }) => rider === id)?.gap ?? null;
      return behind === null ? null : gap(behind, t("Best time"));
    },
    handColumn: freeCars,
    underHands: ({ view }) => jerseyCards(view),
    drawer: {
      label: tc("of a time trial", "Times"),
      draw: (scene) => scene.view.trial && trialPanel(scene, scene.view.trial),
    },
  },
  results: {
    bulletins: dopingControl,
    remarks: (placing) => placing.protected && h("span", { class: "tag blue" }, t("Time protected")),
    arrivals: ({ kind }) => (kind === "trial" ? null : { note: "", apart: null }),
    champion: "rainbow",
  },
};

export default etapa;
