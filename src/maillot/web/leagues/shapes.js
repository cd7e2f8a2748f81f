/** Short names for the server's shapes of a league. This module is never loaded. */

/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["LeagueView"]} League */
/** @typedef {Schemas["LeagueListing"]} Listing */
/** @typedef {Schemas["NextStep"]} NextStep */
/** @typedef {Schemas["RankingView"]} Ranking */
/** @typedef {Schemas["RideResult"]} Ride */
/** @typedef {Schemas["StageSheet"]} StageSheet */

/** Shows the league as the server has just described it. @typedef {(league: League) => unknown} Show */

export {};
