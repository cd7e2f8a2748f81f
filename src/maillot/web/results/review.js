/** The coach's review of a stage: each team's chances as it went, and the moments that decided it. */
import { get } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice } from "../lib/failure.js";
import { percent, sentence } from "../lib/format.js";
import { LineChart } from "./line-chart.js";
import { teamName } from "./names.js";

/** @typedef {{move: number, round: number, seat: number, cause: "choice" | "luck", swing: number, text: string}} Moment */

/**
 * @typedef {object} Review
 * @property {string[]} teams
 * @property {{move: number, round: number, chances: number[]}[]} points
 * @property {Moment[]} moments
 */

/**
 * An element that fills in once the server has worked the review out.
 * @param {string} table
 * @param {number} stage
 * @param {string} roundWord
 */
export function stageReview(table, stage, roundWord) {
  const element = h("div", { class: "stack review" });
  async function load() {
    fill(element, h("p", { class: "review-wait", role: "status" }, "The coach is riding the stage again…"));
    try {
      /** @type {Review} */
      const review = await get(`/api/tables/${table}/stages/${stage}/review`);
      fill(element, chances(review, roundWord), moments(review, table, roundWord));
    } catch (error) {
      fill(element, failureNotice(error, load));
    }
  }
  load();
  return element;
}

/**
 * @param {Review} review
 * @param {string} roundWord
 */
function chances({ teams, points, moments }, roundWord) {
  const [first, last] = [points[0], points[points.length - 1]];
  const roundStarts = points.filter(({ round }, n) => round > 0 && round !== points[n - 1]?.round);
  const chart = new LineChart({
    label: `Chart of each team's chance of winning. ${teams.map((team, seat) => `${team} began at ${percent(first.chances[seat])} and ended at ${percent(last.chances[seat])}.`).join(" ")}`,
    x: {
      from: first.move,
      to: last.move,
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
    h(
      "p",
      { class: "muted" },
      `Each team's estimated chance of winning the stage, ${roundWord} by ${roundWord}.`,
    ),
    chart,
    h(
      "p",
      { class: "row" },
      teams.map((_, seat) => teamName(teams, seat)),
    ),
  ];
}

/**
 * @param {Review} review
 * @param {string} table
 * @param {string} roundWord
 */
function moments({ teams, moments }, table, roundWord) {
  if (moments.length === 0) return h("p", null, "No single moment decided this stage.");
  const items = moments.map(({ move, round, seat, cause, swing, text }) =>
    h(
      "li",
      null,
      h("p", null, text),
      h(
        "p",
        { class: "row" },
        h("span", { class: ["tag", cause === "luck" ? "blue" : "red"] }, sentence(cause)),
        h("small", null, `${teams[seat]} ${swing < 0 ? "−" : "+"}${percent(Math.abs(swing))}`),
        h(
          "a",
          { href: `/table/${table}/replay?move=${move}&play` },
          round > 0 ? `Watch ${roundWord} ${round}` : "Watch the start",
        ),
      ),
    ),
  );
  return [
    h("h3", { class: "ruled" }, "Where it was decided"),
    h("ol", { class: "review-moments bare" }, items),
  ];
}
