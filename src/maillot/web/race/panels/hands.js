/** Every team's hand, which lies face up: a row a team and a column a card. Under a bot's row is its plan. */
/** @import { Card } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { gameOf } from "../../games/index.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { oneAtATime, riderTag, teamTag } from "../scene.js";
import { panel } from "./panel.js";

/** @param {Scene} scene */
export function handsPanel(scene) {
  const { table, view, aims = [] } = scene;
  const { card, panels } = gameOf(table.game);
  const cards = view.teams.flatMap(({ hand }) => hand);
  if (oneAtATime(scene)) {
    const spread = h(
      "div",
      { class: "race-spread" },
      cards.map((face) => card(face)),
    );
    return panel(t("Cards in hand"), null, cards.length > 0 ? spread : none());
  }
  const kinds = distinct(cards);
  const extra = panels.handColumn(scene);
  const teams = view.teams.map(({ name, hand }, seat) => {
    const plan = aims.find((aim) => aim.seat === seat)?.text;
    return h(
      "tbody",
      { class: table.mine.includes(seat) && "mine" },
      h(
        "tr",
        null,
        h("th", { scope: "row" }, teamTag(seat, name)),
        kinds.map(({ id }) => held(hand.find((own) => own.id === id)?.count ?? 0)),
        extra && held(extra.counts[seat]),
      ),
      plan && h("tr", null, h("td", { class: "race-aim", colspan: kinds.length + (extra ? 2 : 1) }, plan)),
    );
  });
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, t("Team"))),
    kinds.map((kind) => h("th", { scope: "col" }, card({ ...kind, count: 1 }))),
    extra && h("th", { scope: "col", class: "race-extra" }, extra.title),
  );
  return panel(
    tc("of cards", "Hands"),
    { label: t("Read the cards"), run: () => openCards(scene) },
    h("table", { class: "race-table race-hands" }, h("thead", null, head), teams),
    panels.underHands(scene),
  );
}

const none = () => h("p", { class: "muted" }, t("No cards."));

/** One of each card, in an order that holds still as hands are spent. @param {Card[]} cards */
function distinct(cards) {
  const kinds = [...new Map(cards.map((kind) => [kind.id, kind])).values()];
  return kinds.sort(
    (a, b) =>
      Number(!a.value) - Number(!b.value) ||
      b.kind.localeCompare(a.kind) ||
      a.value - b.value ||
      a.id.localeCompare(b.id),
  );
}

/** @param {number} count */
function held(count) {
  const mark = count > 3 ? `${count}×` : "●".repeat(count) || "·";
  return h(
    "td",
    { class: count === 0 && "muted" },
    h("span", { "aria-hidden": true }, mark),
    h("span", { class: "visually-hidden" }, count),
  );
}

/** @param {Scene} scene */
function openCards({ table, view }) {
  const { card } = gameOf(table.game);
  const own = view.riders.flatMap((rider) => (rider.card ? [{ rider, kind: rider.card }] : []));
  const entries = [
    ...distinct(view.teams.flatMap(({ hand }) => hand)).map((kind) => ({ rider: null, kind })),
    ...own,
  ].map(({ rider, kind }) =>
    h(
      "li",
      null,
      card({ ...kind, count: 1 }),
      h("div", null, h("h3", null, kind.name), h("p", null, kind.text), rider && riderTag(rider)),
    ),
  );
  const list = h("ul", { class: "bare race-cards", tabindex: 0 }, entries);
  openDialog(t("Cards still to be played"), entries.length > 0 ? list : none());
}
