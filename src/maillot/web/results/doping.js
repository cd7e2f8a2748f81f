/** The doping control's bulletin after a stage. */
import { h } from "../lib/dom.js";
import { listed, plural } from "../lib/format.js";
import { riderName } from "./names.js";

/**
 * Null after a stage without a control.
 * @param {import("../types.js").Standings} standings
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
      h("small", null, `${plural(cards, "card")} played`),
      h("span", { class: ["stamp display", positive && "positive"] }, positive ? "Positive" : "Negative"),
    );
  });
  const expelled = listed(doping.expelled.map((rider) => standings.riders[rider].name));
  return h(
    "section",
    { class: "stack doping" },
    h("h3", { class: "ruled" }, "Doping control"),
    tests.length > 0
      ? h("ul", { class: "bare" }, tests)
      : h("p", { class: "muted" }, "Nobody was called for a test."),
    expelled && h("p", { class: "notice bad" }, `Disqualified, with all results cancelled: ${expelled}.`),
  );
}
