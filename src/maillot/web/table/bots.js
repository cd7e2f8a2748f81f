/** The bots' levels, as a player reads them. */

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @typedef {import("../lib/catalogue.js").Catalogue["bots"]} Bots */

/** @type {Record<string, {label: string, level: string}>} */
const LEVELS = {
  random: { label: t("Random bot"), level: t("no contest") },
  amateur: { label: t("Amateur bot"), level: t("easy") },
  club: { label: t("Club bot"), level: t("medium") },
  pro: { label: t("Pro bot"), level: t("hard") },
  champion: { label: t("Champion bot"), level: t("hardest") },
};

/** @param {string} name */
export const botLabel = (name) => LEVELS[name]?.label ?? name;

/** @param {string} name */
const withLevel = (name) => (name in LEVELS ? `${botLabel(name)} (${LEVELS[name].level})` : name);

/** @param {Bots} bots */
export const botChoices = (bots) => bots.map(({ name }) => ({ value: name, label: withLevel(name) }));

/** @param {Bots} bots */
export function botLevels(bots) {
  return h(
    "details",
    null,
    h("summary", null, t("How hard are the bots?")),
    h(
      "dl",
      { class: "bot-levels" },
      bots.map(({ name, about }) => [h("dt", null, withLevel(name)), h("dd", null, about)]),
    ),
  );
}
