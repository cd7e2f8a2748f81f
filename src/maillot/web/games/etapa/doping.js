/** The time limit and the doping control: the warnings during a stage, and the bulletin after it. */
import { h } from "../../lib/dom.js";
import { duration } from "../../lib/format.js";
import { t, tNodes, tn } from "../../lib/i18n.js";
import { fact } from "../../race/panels/facts.js";
import { bibs, riderTag } from "../../race/scene.js";
import { riderName } from "../../results/names.js";

/** @import { View } from "../../types.js" */

/** @param {number} cards */
export const cardsPlayed = (cards) => tn("{n} card played", "{n} cards played", cards);

/** @param {View} view */
export function limitFact({ limit, at_risk = [], riders }) {
  if (!limit) return null;
  const late = at_risk.map((id) => riders[id]);
  const warning = late.length > 0 ? [" · ", tNodes("at risk {riders}", { riders: bibs(late) })] : [];
  return fact(t("Time limit"), [duration(limit), warning.flat()], late.length > 0);
}

/** A suspect has nothing to fear until a team-mate nears the time limit (E24). @param {View} view */
export function suspectFact({ suspects = [], at_risk = [], riders }) {
  const exposed = suspects
    .map((id) => riders[id])
    .filter(({ id, seat }) => at_risk.some((late) => late !== id && riders[late].seat === seat));
  if (exposed.length === 0) return null;
  const who = exposed.length === 1 ? riderTag(exposed[0]) : bibs(exposed);
  return fact(t("Doping suspect"), [who, " · ", cardsPlayed(exposed[0].cards_played)], true);
}

/**
 * Null after a stage without a control.
 * @param {import("../../types.js").Standings} standings
 * @param {number} index
 */
export function dopingControl(standings, index) {
  const { doping, placings } = standings.stages[index];
  if (!doping) return null;
  const tests = doping.suspects.map((rider) => {
    const cards = placings.find((placing) => placing.rider === rider)?.cards ?? 0;
    const positive = doping.positive.includes(rider);
    return h(
      "li",
      null,
      riderName(standings, rider),
      h("small", null, cardsPlayed(cards)),
      h(
        "span",
        { class: ["stamp display", positive && "positive"] },
        positive ? t("Positive") : t("Negative"),
      ),
    );
  });
  const expelled = doping.expelled.map((rider) => standings.riders[rider].name);
  return h(
    "section",
    { class: "stack doping" },
    h("h3", { class: "ruled" }, t("Doping control")),
    tests.length > 0
      ? h("ul", { class: "bare" }, tests)
      : h("p", { class: "muted" }, t("Nobody was called for a test.")),
    expelled.length > 0 &&
      h(
        "p",
        { class: "notice bad" },
        t("Disqualified, with all results cancelled: {riders:and}.", { riders: expelled }),
      ),
  );
}
