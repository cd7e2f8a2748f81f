/** Every team's hand, which lies face up, and its cars: a row a team and a column a card. */
/** @import { Card, Cars } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { card, jersey, teamBadge } from "../../board/art.js";
import { openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { riderTag, teamTag } from "../scene.js";
import { panel } from "./panel.js";

/** @param {Scene} scene */
export function handsPanel(scene) {
  const { table, view } = scene;
  if (view.trial) return panel("Cards in hand", null, spread(view.trial.hand));
  const kinds = distinct(view.teams.flatMap(({ hand }) => hand));
  const heads = kinds.map((kind) =>
    h("th", { scope: "col", title: `${kind.name}: ${kind.text}` }, card({ ...kind, count: 1 })),
  );
  const rows = view.teams.map(({ name, hand }, seat) =>
    h(
      "tr",
      { class: table.mine.includes(seat) && "mine" },
      h("th", { scope: "row" }, teamTag(seat, name)),
      kinds.map(({ id }) => held(hand.find((own) => own.id === id)?.count ?? 0)),
      view.cars && held(carsFree(view.cars[seat])),
    ),
  );
  const head = h(
    "tr",
    null,
    h("th", { scope: "col" }, h("span", { class: "visually-hidden" }, "Team")),
    heads,
    view.cars &&
      h("th", { scope: "col", title: "The team car and the neutral car" }, "Free", h("br"), "cars"),
  );
  return panel(
    "Hands",
    { label: "Read the cards", run: () => openCards(scene) },
    h("table", { class: "race-table race-hands" }, h("thead", null, head), h("tbody", null, rows)),
    jerseyCards(scene),
  );
}

/** A jersey's card belongs to its wearer, not to the team. @param {Scene} scene */
function jerseyCards({ view }) {
  const holders = view.riders.flatMap(({ seat, bib, name, jersey: worn, card: own }) =>
    own && worn
      ? h(
          "span",
          { title: `${name}: ${own.text}` },
          jersey(worn),
          teamBadge(seat, bib),
          h("span", { class: "visually-hidden" }, name),
          ` +${own.value}`,
        )
      : [],
  );
  return holders.length > 0 && h("p", { class: "race-jersey-cards" }, h("small", null, "Own cards"), holders);
}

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

/** @param {Cars} cars */
function carsFree({ team_busy, neutral_busy }) {
  return [team_busy, neutral_busy].filter((busy) => !busy).length;
}

/** @param {Card[]} cards */
function spread(cards) {
  if (cards.length === 0) return h("p", { class: "muted" }, "None.");
  return h(
    "div",
    { class: "race-spread" },
    cards.map((own) => card(own)),
  );
}

/** @param {Scene} scene */
function openCards({ view }) {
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
  openDialog("Cards still to be played", entries.length > 0 ? list : spread([]));
}
