/** What a league adds to the race page of one of its rides. */
/** @import { Child } from "../lib/dom.js" */
/** @import { Standings, Table } from "../types.js" */

/**
 * A friend's ride: the space of their best rider at the start, and then after each round (or throw, in a time trial).
 * @typedef {{name: string, rounds: number[]}} Ghost
 */

/**
 * @typedef {object} Organiser
 * @property {string} name
 * @property {string} href its page
 * @property {(stage: number) => Promise<Ghost[]>} ghosts
 * @property {(table: Table, standings: Standings) => Child} steps the ways on from a stage's results
 */

export {};
