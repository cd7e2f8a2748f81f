/** Sends one move. It names its decision, so sending it twice is harmless. */
/** @import { Table, Turn } from "../../types.js" */
import { ApiError, post } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";

/** Short, since the player sits before a still board until he is told. */
const PATIENCE_MS = 10_000;

/**
 * @param {Table} table
 * @param {Turn} turn
 * @param {string} action
 */
export async function sendMove(table, turn, action) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    await post(`/api/tables/${table.id}/moves`, { turn: turn.id, action }, { signal });
  } catch (error) {
    throw signal.aborted ? new ApiError(t("The server is taking too long to answer."), 0) : error;
  }
}
