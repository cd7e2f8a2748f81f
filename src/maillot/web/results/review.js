/** The coach's review of a stage: the player's own choices, each team's chances, and the moments that decided it. */
import { gameOf } from "../games/index.js";
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice } from "../lib/failure.js";
import { percent } from "../lib/format.js";
import { number, t, tc } from "../lib/i18n.js";
import { replaceAddress } from "../lib/router.js";
import { LineChart } from "./line-chart.js";
import { teamName } from "./names.js";

/** @import { Review, Table } from "../types.js" */
/** @typedef {Review["players"][number]} Player */
/** @typedef {Player["choices"][number] | Review["moments"][number]} Told */

/** @type {Record<string, [label: string, colour: string]>} */
const VERDICTS = {
  best: [t("Well chosen"), "green"],
  costly: [tc("choice", "Costly"), "red"],
  luck: [t("Luck"), "blue"],
  choice: [t("Choice"), "red"],
};

/** @type {(table: Table, stage: number) => string} */
export const reviewAddress = ({ id }, stage) => `/table/${id}?review=${stage}`;

/** @param {Told} told */
export function verdictTag(told) {
  const [label, colour] = VERDICTS["kind" in told ? told.kind : told.cause];
  return h("span", { class: ["tag", colour] }, label);
}

/** A change of winning chance, in points. @param {number} share */
function signed(share) {
  const size = Math.abs(share * 100);
  // One choice seldom moves a whole tour by as much as a point.
  const points = size < 0.95 ? Math.round(size * 10) / 10 : Math.round(size);
  return `${points === 0 ? "" : share < 0 ? "−" : "+"}${number(points)}`;
}

/**
 * An element that fills in once the server has worked the review out.
 * @param {Table} table
 * @param {number} stage
 */
export function stageReview(table, stage) {
  const element = h("div", { class: "stack review" });
  /** @param {Told} told */
  const item = (told) => toldItem(table, stage, told);
  async function load() {
    fill(
      element,
      h("p", { class: "review-wait", role: "status" }, t("The coach is riding the stage again…")),
    );
    try {
      const review = await get(`/api/tables/${table.id}/stages/${stage}/review`);
      const { players, moments, teams } = review;
      fill(
        element,
        players.map((player) => [
          h("h3", { class: "ruled" }, players.length > 1 ? teams[player.seat] : t("Your race")),
          skillAndLuck(player),
          player.choices.length > 0
            ? h("ul", { class: "review-choices bare" }, player.choices.map(item))
            : h("p", null, t("None of your choices made a clear difference, for better or for worse.")),
        ]),
        h("h3", { class: "ruled" }, t("Where it was decided")),
        chances(review, gameOf(table.game).words.roundTitle),
        moments.length > 0
          ? h("ol", { class: "review-moments bare" }, moments.map(item))
          : h("p", null, t("No single moment decided this stage.")),
      );
    } catch (error) {
      fill(element, failureNotice(error, load));
    }
  }
  load();
  return element;
}

/** @param {Player} player */
function skillAndLuck({ skill, luck, skill_text, luck_text }) {
  /** @type {(title: string, value: import("../lib/dom.js").Child, text: string) => HTMLElement} */
  const figure = (title, value, text) =>
    h(
      "div",
      null,
      h("dt", { class: "display" }, title, " ", h("b", { class: "review-figure" }, value)),
      h("dd", null, text),
    );
  return h(
    "dl",
    { class: "review-figures" },
    figure(t("Skill"), [number(skill, 0), h("small", null, " / 100")], skill_text),
    figure(t("Luck"), signed(luck), luck_text),
  );
}

/**
 * @param {Table} table
 * @param {number} stage
 * @param {Told} told
 */
function toldItem(table, stage, told) {
  const { move, round, seat, swing, text } = told;
  const whose = "kind" in told ? "" : table.seats[seat].name;
  const link = {
    href: `/table/${table.id}/replay?move=${move}&review=${stage}`,
    // So that the browser's Back comes to this review too.
    onclick: () => replaceAddress(reviewAddress(table, stage)),
  };
  const when = round > 0 ? gameOf(table.game).words.round(round) : t("At the start");
  return h(
    "li",
    null,
    h(
      "p",
      { class: "row review-line" },
      verdictTag(told),
      h("b", { class: "display" }, whose, " ", signed(swing)),
      h("small", null, when),
      h("a", link, t("See the moment")),
    ),
    h("p", null, text),
  );
}

/** @param {Review} review @param {string} roundTitle */
function chances({ teams, points, moments }, roundTitle) {
  const [first, last] = [points[0], points[points.length - 1]];
  const roundStarts = points.filter(({ round }, n) => round > 0 && round !== points[n - 1]?.round);
  const courses = teams.map((team, seat) =>
    t("{team} began at {first} and ended at {last}.", {
      team,
      first: percent(first.chances[seat]),
      last: percent(last.chances[seat]),
    }),
  );
  const chart = new LineChart({
    label: [t("Chart of each team's chance of winning."), ...courses].join(" "),
    x: {
      from: first.move,
      to: last.move,
      title: roundTitle,
      ticks: roundStarts.map(({ move, round }) => ({ at: move, label: `${round}` })),
    },
    y: { from: 1, to: 0, ticks: [0, 0.25, 0.5, 0.75, 1].map((at) => ({ at, label: percent(at) })) },
    lines: teams.map((_, seat) => ({
      seat,
      points: points.map(({ move, chances }) => [move, chances[seat]]),
    })),
    pins: moments.map(({ move, seat }, n) => {
      const after = points.find((point) => point.move > move) ?? last;
      return { at: [after.move, after.chances[seat]], label: `${n + 1}` };
    }),
  });
  return [
    h("p", { class: "muted" }, t("Each team's estimated chance of winning the stage, as it went.")),
    chart,
    h(
      "p",
      { class: "row" },
      teams.map((_, seat) => teamName(teams, seat)),
    ),
  ];
}
