/** The way in for somebody who has followed a league's link. */
import { post } from "../lib/api.js";
import { field, NAME_LIMIT } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { changePlayer, player } from "../lib/player.js";

/** @import { League, Show } from "./shapes.js" */

/**
 * @param {string} value
 * @param {import("../lib/dom.js").Attributes} [attributes]
 */
export const nameBox = (value, attributes) =>
  h("input", { type: "text", maxlength: NAME_LIMIT, value, ...attributes });

/** A player who had no name keeps this one for other games. @param {string} name */
export async function rememberName(name) {
  if (!player().name && name.trim()) await changePlayer({ name }).catch(() => {});
}

/**
 * @param {League} league
 * @param {Show} show
 */
export function joinForm({ id, door, capacity }, show) {
  if (door === "removed")
    return h("p", { class: "notice" }, t("The organiser has removed you from this league."));
  if (door === "over") return h("p", { class: "notice" }, t("This league is over."));
  if (door === "full") {
    const full = tn(
      "This league is full: it holds {n} member.",
      "This league is full: it holds {n} members.",
      capacity,
    );
    return h("p", { class: "notice" }, full);
  }
  const name = nameBox(player().name, { required: true });
  const team = nameBox(player().team);
  const refusal = h("div", { class: "league-refusal" });
  const onsubmit = whileBusy(async () => {
    try {
      const league = await post(`/api/leagues/${id}/join`, { name: name.value, team: team.value });
      await rememberName(name.value);
      show(league);
    } catch (error) {
      fill(refusal, failureNotice(error));
    }
  });
  return h(
    "form",
    { class: "league-join", onsubmit, oninput: () => fill(refusal) },
    h(
      "p",
      { class: "lede" },
      door === "back"
        ? t("Your tour is as you left it. A bot rides the stages that have closed since.")
        : t(
            "Ride each stage when you like, against the same bots as everybody else. A bot rides those that have closed.",
          ),
    ),
    field(t("Your name"), name),
    door === "open" && field(t("Your team (optional)"), team),
    h("button", { class: "primary large" }, door === "back" ? t("Come back") : t("Join the league")),
    refusal,
  );
}
