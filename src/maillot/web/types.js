/** Short names for the server's shapes, which api-types.d.ts declares. This module is never loaded. */

/** @typedef {import("./api-types.js").components["schemas"]} Schemas */

/** @typedef {Schemas["CardView"]} Card */
/** @typedef {Schemas["ChatMessage"]} Chat */
/** @typedef {Schemas["Choice"]} Choice */
/** @typedef {Schemas["Classification"]} Classification */
/** @typedef {Schemas["Rank"]} ClassificationRow */
/** @typedef {Schemas["CourseView"]} Course */
/** @typedef {Schemas["GameSetup"]} GameSetup */
/** @typedef {Schemas["Group"]} Group */
/** @typedef {Schemas["Landmark"]} Landmark */
/** @typedef {Schemas["LineView"]} Line */
/** @typedef {Schemas["ReplayMoment"]} Moment */
/** @typedef {Schemas["PlacingView"]} Placing */
/** @typedef {Schemas["EventView"]} RaceEvent */
/** @typedef {Schemas["RiderView"]} Rider */
/** @typedef {Schemas["SeatView"]} Seat */
/** @typedef {Schemas["LaidSection"]} Section */
/** @typedef {Schemas["Snapshot"]} Snapshot */
/** @typedef {Schemas["Sprint"]} Sprint */
/** @typedef {Schemas["ResultView"]} StageResult */
/** @typedef {Schemas["StandingsView"]} Standings */
/** @typedef {Schemas["Summit"]} Summit */
/** @typedef {Schemas["TableView"]} Table */
/** @typedef {Schemas["TurnView"]} Turn */
/** @typedef {Schemas["Update"]} Update */
/** @typedef {Schemas["RaceView"]} View */

/** @typedef {NonNullable<Rider["jersey"]>} Jersey */
/** @typedef {NonNullable<Seat["orders"]>[number]} Order */
/** @typedef {Omit<Schemas["ReplayStep"], "seat" | "rider" | "action">} Step Live or replayed. */
/** @typedef {Snapshot | Update | Chat | Schemas["TableNotice" | "Alarm" | "Pong"]} SocketMessage */

/** @typedef {Schemas["TeamAim"]} Aim */
/** @typedef {Schemas["Hint"]["options"][number]} Hint */
/** @typedef {Schemas["JobOffer"]} JobOffer */
/** @typedef {Schemas["Lesson"]} Lesson */
/** @typedef {Schemas["Review"]} Review */

export {};
