/** What a league adds to the race page: friends' ghosts, and the ways on from a result. */
import { get } from "../lib/api.js";
import { h, refill } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { canRide, copyButton, rideButton } from "./actions.js";

/** @import { Table } from "../types.js" */
/** @import { League } from "./shapes.js" */

const RATING_MS = 1500;
const RATING_TRIES = 20;

/**
 * @param {Table} table one of a league's
 * @param {AbortSignal} signal
 * @returns {Promise<import("../race/organiser.js").Organiser>}
 */
export default async function organiserOf(table, signal) {
  const id = `${table.ride?.league}`;
  const read = () => get(`/api/leagues/${id}`, { signal });
  const opening = await read();
  const href = `/league/${id}`;
  /** @type {Map<number, HTMLElement>} */
  const drawn = new Map();

  /** @param {number} ridden the table's last finished stage */
  function steps(ridden) {
    const back = (/** @type {boolean} */ first) =>
      h("a", { class: ["button", first && "primary large"], href, "data-key": "league" }, t("To the league"));
    const element = h("div", { class: "row" }, back(true));
    /** The coach's figures follow the result, and belong in the copy. @param {number} tries */
    async function update(tries) {
      const league = await read().catch(() => null);
      const stage = league ? stageInLeague(league, table, ridden) : -1;
      const mine = league?.stages[stage]?.mine;
      if (!league?.me || !mine) return;
      const goesOn = canRide(league.me.next);
      refill(
        element,
        goesOn && rideButton(league, league.me.next),
        back(!goesOn),
        copyButton(league, stage, mine),
      );
      if (mine.luck === null && tries > 0) setTimeout(() => update(tries - 1), RATING_MS);
    }
    if (table.mine.length > 0) update(RATING_TRIES);
    return element;
  }

  return {
    name: opening.name,
    href,
    async ghosts(ridden) {
      const stage = stageInLeague(opening, table, ridden);
      return stage < 0 ? [] : (await get(`/api/leagues/${id}/stages/${stage}/ghosts`, { signal })).ghosts;
    },
    steps(_, { stages }) {
      const element = drawn.get(stages.length) ?? steps(stages.length - 1);
      drawn.set(stages.length, element);
      return element;
    },
  };
}

/**
 * A one-day race has a table of its own, and is the first stage there.
 * @param {League} league
 * @param {Table} table
 * @param {number} stage
 * @returns {number} -1 for somebody else's one-day race, and for a stage that was dropped
 */
function stageInLeague(league, table, stage) {
  if (table.stages.length > 1 || league.stages.length === 1) return stage < league.stages.length ? stage : -1;
  const finished = league.stages.findIndex(({ mine }) => mine?.table === table.id);
  return finished < 0 && league.me && table.mine.length > 0 ? league.me.next.stage : finished;
}
