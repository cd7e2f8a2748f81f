/** A game of which nothing is known but the road, the riders and the choices. Each game's folder builds on it. */
import { playingCard } from "../board/art.js";
import { t, tn } from "../lib/i18n.js";

const nothing = () => null;

/** @type {import("./game.js").Game} */
const plain = {
  words: {
    space: (n) => t("Space {n}", { n }),
    spaces: (n) => tn("{n} space", "{n} spaces", n),
    round: (n) => t("Round {n}", { n }),
    rounds: (n) => tn("{n} round", "{n} rounds", n),
    roundTitle: t("Round"),
    terrain: ({ slope }) => (slope > 0 ? t("climb") : slope < 0 ? t("descent") : t("flat")),
    kinds: { flat: t("Flat"), hilly: t("Hilly"), mountain: t("Mountain"), cobbled: t("Cobbled") },
    statuses: {},
  },
  card: (face) => playingCard(face, {}),
  sounds: {},
  board: {
    riderActs: {},
    raceActs: {},
    flags: {},
    cars: () => [],
    decor: () => ({ signs: [], drifts: [], blueKerbFrom: null }),
    startList: nothing,
    pacemaker({ riders, round }, seats) {
      const [best] = riders
        .filter(({ seat, status }) => seats.includes(seat) && status !== "out")
        .sort((one, other) => other.space - one.space);
      return best ? { space: best.space, moves: Math.max(0, round - Number(!best.moved)) } : null;
    },
  },
  desk: {
    picksRider: [],
    linesUp: false,
    firstRound: 1,
    folded: null,
    question: () => undefined,
    choiceArt: nothing,
    luck: nothing,
    prop: nothing,
    outcome: () => undefined,
  },
  panels: {
    facts: nothing,
    riderNotes: () => [],
    timed: nothing,
    handColumn: nothing,
    underHands: nothing,
    drawer: null,
    atRound: (view) => view,
  },
  results: {
    bulletins: nothing,
    remarks: nothing,
    arrivals: () => ({ note: "", apart: null }),
    champion: null,
  },
};

export default plain;
