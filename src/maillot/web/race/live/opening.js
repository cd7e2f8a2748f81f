/** The server rides a new game up to its first prompt before the page is open. This fetches what was missed. */
/** @import { Snapshot, Step } from "../../types.js" */
import { load, save } from "../../lib/storage.js";
import { Reel } from "../reel.js";

/** Moves that are played as one, so that riders on a wheel set off together. */
const TOGETHER = 8;
/** More than this would be a long wait for a first move. */
const LONGEST = 400;

/**
 * The game as it began and the moves since, on a player's first look at it; otherwise null.
 * @param {Snapshot} snapshot
 * @param {AbortSignal} signal
 */
export async function missedOpening({ table, played, standings }, signal) {
  const untouched = !table.online && !table.practice && !table.can_take_back && table.mine.length > 0;
  // A guided race keeps its opening until the first move, since the first lessons are in it.
  const seen = !table.guided && load("opened", "") === table.id;
  if (!untouched || seen || standings?.stages.length || played > LONGEST) return null;
  save("opened", table.id);
  const reel = new Reel(table.id, played, signal);
  const start = await reel.moment(0);
  /** @type {Step[]} */
  const steps = [{ played: 0, events: start.events, lines: start.lines, view: start.view }];
  for (let move = 0; move < played; move += 1) {
    const step = await reel.after(move);
    if (move % TOGETHER === 0) steps.push(step);
    else steps[steps.length - 1] = joined(steps[steps.length - 1], step);
  }
  return { start, steps };
}

/**
 * @param {Step} first
 * @param {Step} second
 * @returns {Step}
 */
function joined(first, second) {
  const later = second.lines.map((line) => ({ ...line, event: line.event + first.events.length }));
  return { ...second, events: [...first.events, ...second.events], lines: [...first.lines, ...later] };
}
