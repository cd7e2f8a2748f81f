/** The person at this browser, as the server knows them on all their devices. */
import { get, post } from "./api.js";

/** @import { Schemas } from "../types.js" */

/** @typedef {Schemas["PlayerView"]} Player */

/** @type {Player} */
let known = { name: "", team: "", riders: [], language: null, library: "" };
const changes = new EventTarget();

/** Whatever they have not given is blank. */
export const player = () => known;

/**
 * @param {() => unknown} listener
 * @param {AbortSignal} [signal]
 */
export const onPlayerChange = (listener, signal) => changes.addEventListener("change", listener, { signal });

export const loadPlayer = async () => learn(await get("/api/me"));

/** @param {Partial<Omit<Player, "library">>} fields */
export const changePlayer = async (fields) => learn(await post("/api/me", fields));

/**
 * Names that were typed for one race become the player's own, unless they already have some.
 * @param {string} team
 * @param {string[]} riders
 */
export async function adoptTeam(team, riders) {
  const fields = {
    ...(!known.team && team && { team }),
    ...(!known.riders.some(Boolean) && riders.some(Boolean) && { riders }),
  };
  // The race has the names already, and must not fail for this.
  if (Object.keys(fields).length > 0) await changePlayer(fields).catch(() => {});
}

/** @param {Player} news */
function learn(news) {
  const changed = JSON.stringify(news) !== JSON.stringify(known);
  known = news;
  if (changed) changes.dispatchEvent(new Event("change"));
  return known;
}
