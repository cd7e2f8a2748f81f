/** The stages with their dates, on the reader's own clock. */
import { h } from "../lib/dom.js";
import { t, tc, tn } from "../lib/i18n.js";
import { day, moment, OWN_ZONE, zoneName } from "./times.js";
import { placeOf } from "./words.js";

/** @import { League } from "./shapes.js" */

const DAY_SECONDS = 86_400;

/**
 * @param {League} league
 * @param {(stage: number) => unknown} onStage
 */
export function calendar({ stages, now, zone, pace }, onStage) {
  if (stages.length === 0) return null;
  const entries = stages.map(({ name, opens, closes, mine }, stage) => {
    const isOpen = opens <= now && (closes === null || now < closes);
    const rest = stage > 0 ? Math.round((opens - (stages[stage - 1].closes ?? opens)) / DAY_SECONDS) : 0;
    let when =
      opens > now
        ? t("Opens {when}", { when: moment(opens) })
        : day(pace === "open" ? (closes ?? now) : opens);
    if (isOpen)
      when = closes === null ? t("Ride whenever you like.") : t("Closes {when}", { when: moment(closes) });
    return [
      rest > 0 && h("li", { class: "league-rest" }, tn("{n} rest day", "{n} rest days", rest)),
      h(
        "li",
        { class: isOpen && !mine && "open" },
        h(
          "button",
          { type: "button", "data-key": `day:${stage}`, onclick: () => onStage(stage) },
          h("span", { class: "league-day display" }, stage + 1),
          h("span", null, h("b", null, name), h("small", null, when)),
          mine
            ? h("span", { class: ["tag", mine.place === 1 && "yellow"] }, placeOf(mine))
            : isOpen && h("span", { class: "tag green" }, tc("stage", "Open")),
        ),
      ),
    ];
  });
  const zones = { own: zoneName(OWN_ZONE), zone: zoneName(zone) };
  return [
    h("h2", null, t("Calendar")),
    h("ol", { class: "league-calendar bare" }, entries),
    h(
      "p",
      { class: "footnote" },
      zone === OWN_ZONE
        ? t("Times are in your time zone, {own}.", zones)
        : t("Times are in your time zone, {own}. The calendar follows the clocks of {zone}.", zones),
    ),
  ];
}
