/** What a game's folder tells the client. This module holds types only and is never loaded. */
/** @import { Picture } from "../board/art/picture.js" */
/** @import { Drift } from "../board/land/drifts.js" */
/** @import { Sign } from "../board/land/signs.js" */
/** @import { RaceAct, RiderAct } from "../board/pieces/acts.js" */
/** @import { Car, Field } from "../board/pieces/peloton.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../race/scene.js" */
/** @import { Cue } from "../race/sound/cues.js" */
/** @import { Card, Choice, Course, Jersey, Placing, RaceEvent, Rider, Section } from "../types.js" */
/** @import { StageResult, Standings, Turn, View } from "../types.js" */

/**
 * @typedef {object} Words
 * @property {(n: number) => string} space "Space 11"
 * @property {(n: number) => string} spaces "11 spaces"
 * @property {(n: number) => string} round "Round 3"
 * @property {(n: number) => string} rounds "3 rounds"
 * @property {string} roundTitle "Round"
 * @property {(section: Section) => string} terrain
 * @property {Record<string, string>} kinds of stage
 * @property {Record<string, string>} statuses why a rider did not finish as usual
 */

/**
 * What a game adds to the scenery.
 * @typedef {object} Decor
 * @property {Sign[]} signs
 * @property {Drift[]} drifts
 * @property {number | null} blueKerbFrom a space
 */

/**
 * @typedef {object} OnTheBoard
 * @property {Record<string, RiderAct>} riderActs by kind of event
 * @property {Record<string, RaceAct>} raceActs
 * @property {Record<string, Picture>} flags the emblem for each of a rider's flags
 * @property {(view: View, field: Field) => Car[]} cars
 * @property {(course: Course, view: View | null) => Decor} decor
 * @property {(view: View) => number[] | null} startList only where riders set off one at a time
 * @property {(view: View, seats: number[]) => {space: number, moves: number} | null} pacemaker
 *   the rider of these teams whom friends' ghosts keep step with, and how many moves he has had
 */

/**
 * @typedef {object} AtTheDesk
 * @property {string[]} picksRider the decisions that pick a rider, and so belong to none yet
 * @property {boolean} linesUp whether teams place their riders at the start
 * @property {number} firstRound the first round with a decision in it: those before it ride themselves
 * @property {{kind: string, detail: string} | null} folded choices that differ only in distance, offered as one
 * @property {(turn: Turn, view: View) => string | undefined} question
 * @property {(choice: Choice) => Child} choiceArt
 * @property {(scene: Scene, rider: Rider) => Child} luck the card or die before the rider who must decide
 * @property {(scene: Scene, event: RaceEvent) => Element | null} prop what an event lays beside its rider
 * @property {(event: RaceEvent) => string | undefined} outcome how an event ends its rider's go
 */

/**
 * @typedef {object} InThePanels
 * @property {(scene: Scene) => Child} facts
 * @property {(rider: Rider) => string[]} riderNotes
 * @property {(view: View, rider: number) => string | null} timed how a rider stands, if not by his group
 * @property {(scene: Scene) => {title: string, counts: number[]} | null} handColumn
 * @property {(scene: Scene) => Child} underHands
 * @property {{label: string, draw: (scene: Scene) => Child} | null} drawer hidden while it draws nothing
 * @property {(view: View, event: RaceEvent) => View} atRound the view, once a round's event has been played
 */

/**
 * @typedef {object} InTheResults
 * @property {(standings: Standings, stage: number) => Child} bulletins
 * @property {(placing: Placing) => Node | false | null | undefined} remarks
 * @property {(stage: StageResult) => {note: string, apart: {heading: string, status: string} | null} | null} arrivals
 *   null for a stage without an arrival board
 * @property {Jersey | null} champion what the winner of a championship pulls on
 */

/**
 * @typedef {object} Game
 * @property {Words} words
 * @property {(face: Card, terrain?: string) => HTMLElement} card
 * @property {Record<string, Cue>} sounds by kind of event
 * @property {OnTheBoard} board
 * @property {AtTheDesk} desk
 * @property {InThePanels} panels
 * @property {InTheResults} results
 */

export {};
