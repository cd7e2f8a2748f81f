/** The replay of any game, at the move that the address names, running if it says `play`, captioned if it names a `review`. */
import { loadGame } from "../games/index.js";
import { get } from "../lib/api.js";
import { failurePage } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { Replay } from "./replay/replay.js";
import { reviewedMoment } from "./replay/reviewed.js";

/** @type {import("../lib/router.js").Page} */
export default async function replayPage({ params, query, signal }) {
  const address = /** @type {const} */ (`/api/tables/${params.id}`);
  const { table, played, standings } = await get(address, { signal });
  if (table.status === "lobby")
    return failurePage(t("Nothing to replay"), t("This race has not started yet."));
  const asked = Number.parseInt(query.get("move") ?? "", 10) || 0;
  const moment = await get(`${address}/moments/${Math.min(Math.max(asked, 0), played)}`, { signal });
  await loadGame(table.game);
  const stage = Number.parseInt(query.get("review") ?? "", 10);
  const reviewed = standings?.stages[stage] ? await reviewedMoment(table, stage, moment, signal) : null;
  setTitle(`${t("Replay")} · ${table.title}`);
  const replay = new Replay(table, moment, standings, null, signal);
  if (reviewed) replay.caption(reviewed);
  if (query.has("play")) replay.toggle();
  return replay.element;
}
