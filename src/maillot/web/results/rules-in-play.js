/** Which rules a game is ridden under, as a link to their rulebook. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";

/** @param {import("../types.js").Table} table */
export function rulesInPlay({ id, game, edition, house_rules }) {
  return h(
    "a",
    { class: "rules-in-play", href: `/rules/${game}?table=${id}` },
    h("span", { class: "tag" }, t("Edition {edition}", { edition })),
    house_rules && h("span", { class: "tag red" }, t("House rules")),
  );
}
