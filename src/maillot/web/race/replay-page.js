/** The replay of any game, at the move that the address names, and running if it says `play`. */
/** @import { Moment, Snapshot } from "../types.js" */
import { get } from "../lib/api.js";
import { failurePage } from "../lib/failure.js";
import { setTitle } from "../lib/router.js";
import { Replay } from "./replay/replay.js";

/** @type {import("../lib/router.js").Page} */
export default async function replayPage({ params, query, signal }) {
  const address = `/api/tables/${params.id}`;
  /** @type {Snapshot} */
  const { table, played, standings } = await get(address, { signal });
  if (table.status === "lobby") return failurePage("Nothing to replay", "This race has not started yet.");
  const asked = Number.parseInt(query.get("move") ?? "", 10) || 0;
  /** @type {Moment} */
  const moment = await get(`${address}/moments/${Math.min(Math.max(asked, 0), played)}`, { signal });
  setTitle(`Replay · ${table.title}`);
  const replay = new Replay(table, moment, standings, signal);
  if (query.has("play")) replay.toggle();
  return replay.element;
}
