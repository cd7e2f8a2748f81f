/** Opens a saved record: an unfinished game goes on with the riders that the player casts, any other is replayed. */
import { get, post, request } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { toast } from "../lib/toast.js";
import { castAndPlayOn } from "./cast.js";

/** @param {File} file */
export async function openRecord(file) {
  const done = toast(t("Reading {file}…", { file: file.name }));
  const table = await post("/api/records", file).finally(done);
  const address = /** @type {const} */ (`/api/tables/${table.id}`);
  const { played } = await get(address);
  const cast = table.status === "racing" ? await castAndPlayOn(table, played, t("Watch the replay")) : null;
  if (!cast) return navigate(`/table/${table.id}/replay`);
  // The new game holds every move of the one that was only opened to be read.
  await request("DELETE", address);
  navigate(`/table/${cast.id}`);
}
