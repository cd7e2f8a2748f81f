/** What the race page draws from, and the ways in which it names things. */
/** @import { Aim, Course, JobOffer, Rider, Standings, Table, View } from "../types.js" */
import { jersey, teamBadge } from "../board/art.js";
import { gameOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { gap } from "../lib/format.js";
import { listed, t, tc } from "../lib/i18n.js";

/** @typedef {{table: Table, course: Course, view: View, standings: Standings, aims?: Aim[], jobs?: JobOffer[]}} Scene */

/**
 * @param {Course} course
 * @param {number} space
 */
export function sectionAt(course, space) {
  return course.road.find((section) => section.to >= space) ?? course.road[course.road.length - 1];
}

/**
 * "Field 47 · hard climb · Galibier in 3": what matters about the place where a rider is.
 * @param {Scene} scene
 * @param {Rider} rider
 */
export function whereabouts({ table, course }, { space, status }) {
  if (status === "waiting" || space === 0) return t("At the start");
  if (space > course.length) return t("Over the line");
  const { words } = gameOf(table.game);
  const section = sectionAt(course, space);
  const ahead = [...course.summits, ...course.sprints, ...course.checks]
    .filter(({ at }) => at > space && at < course.length)
    .sort((one, other) => one.at - other.at)[0];
  // Translators: {place} is a summit or a sprint, and {distance} a bare number of spaces.
  const next = ahead
    ? t("{place} in {distance}", { place: ahead.name, distance: ahead.at - space })
    : t("{distance} to go", { distance: words.spaces(course.length + 1 - space) });
  return dotted(words.space(space), words.terrain(section), section.cobbles && t("cobbles"), next);
}

/** Short facts on one line. @param {...(string | false | null | undefined)} parts */
export function dotted(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/**
 * How a rider's day is going, in a word or two.
 * @param {Scene} scene
 * @param {Rider} rider
 */
export function fortunes({ table, view }, { id, status }) {
  if (status === "waiting") return t("To start");
  if (status === "out") return tc("of the race", "Out");
  const timed = gameOf(table.game).panels.timed(view, id);
  if (timed) return timed;
  const place = view.arrivals.findIndex(({ rider }) => rider === id) + 1;
  if (place) return t("Finished {place:ordinal}", { place });
  const group = view.groups.find(({ riders }) => riders.includes(id));
  if (!group) return t("On the road");
  return gap(group.gap, group.riders.length === 1 ? tc("rider alone in front", "Leads") : t("Lead group"));
}

/**
 * Whether his team rides for him, as far as this player knows.
 * @param {Scene} scene
 * @param {Rider} rider
 */
export function isLeader({ table, aims = [] }, { id, seat }) {
  return table.seats[seat].leader === id || aims.some(({ leader }) => leader === id);
}

/**
 * His part in his team's plan, or "" if he has none that this player knows of.
 * @param {Scene} scene
 * @param {Rider} rider
 */
export function roleOf(scene, rider) {
  const { table, view, jobs = [] } = scene;
  const team = view.riders.filter(({ seat }) => seat === rider.seat);
  const given = table.seats[rider.seat].jobs?.[team.findIndex(({ id }) => id === rider.id)];
  const job = given !== "free" && jobs.find(({ id }) => id === given)?.label;
  return dotted(isLeader(scene, rider) && tc("of a team", "Leader"), job);
}

/** Whether the riders set off one at a time, and so have no rounds or groups. @param {Scene} scene */
export function oneAtATime({ table, view }) {
  return gameOf(table.game).board.startList(view) !== null;
}

/**
 * A rider's bib, name and jersey on one line.
 * @param {Rider} rider
 * @param {boolean} [starred] as his team's leader
 */
export function riderTag(rider, starred = false) {
  const star = tc("of a team", "Leader");
  return h(
    "span",
    { class: "race-name" },
    teamBadge(rider.seat, rider.bib),
    h("span", null, rider.name),
    starred && h("b", { class: "race-star", role: "img", "aria-label": star, title: star }, "★"),
    rider.jersey && jersey(rider.jersey),
  );
}

/**
 * @param {number} seat
 * @param {string} name
 */
export function teamTag(seat, name) {
  return h("span", { class: "race-name", title: name }, teamBadge(seat), h("span", null, name));
}

/** Several riders, by their bibs alone. @param {Rider[]} riders */
export function bibs(riders) {
  const names = listed(riders.map(({ name }) => name));
  const badges = riders.map(({ seat, bib }) => teamBadge(seat, bib));
  return h("span", { class: "race-bibs", role: "img", "aria-label": names, title: names }, badges);
}
