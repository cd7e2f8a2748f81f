/** A moment that the review picked out: what is said of it, and what is marked on the board. */
/** @import { Offer } from "../../board/pieces/markers.js" */
/** @import { Moment, Table } from "../../types.js" */
import { get } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { reviewAddress, verdictTag } from "../../results/review.js";

/** @typedef {{stage: number, move: number, caption: HTMLElement, marks: Offer[], back: string}} Reviewed */

/**
 * @param {Table} table
 * @param {number} stage
 * @param {Moment} moment
 * @param {AbortSignal} signal
 * @returns {Promise<Reviewed | null>} null if the review says nothing of this move
 */
export async function reviewedMoment(table, stage, { move, choices }, signal) {
  const { players, moments } = await get(`/api/tables/${table.id}/stages/${stage}/review`, { signal });
  const own = players.flatMap((player) => player.choices).find((choice) => choice.move === move);
  const told = own ?? moments.find((decisive) => decisive.move === move);
  if (!told) return null;
  const [taken, other] = own?.kind === "costly" ? ["✗", "★"] : ["★", "○"];
  const signs = own ? { [own.chose_action]: taken, [own.other_action]: other } : {};
  const marks = Object.entries(signs).flatMap(([id, key]) =>
    choices.filter((choice) => choice.id === id).map((choice) => ({ ...choice, key })),
  );
  const key =
    own &&
    (own.kind === "costly"
      ? t("On the road, ✗ marks your choice and ★ the better one.")
      : t("On the road, ★ marks your choice and ○ the next best."));
  const caption = h(
    "p",
    { class: "race-caption", role: "status" },
    verdictTag(told),
    " ",
    told.text,
    " ",
    key && marks.length === 2 && h("small", null, key),
  );
  return { stage, move, caption, marks, back: reviewAddress(table, stage) };
}
