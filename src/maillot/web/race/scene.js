/** What the race page draws from, and the ways in which it names things. */
/** @import { Course, Rider, Standings, Table, View } from "../types.js" */
import { jersey, teamBadge } from "../board/art.js";
import { h } from "../lib/dom.js";
import { plural, sentence } from "../lib/format.js";

/** @typedef {{table: Table, course: Course, view: View, standings: Standings}} Scene */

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
  if (status === "waiting" || space === 0) return "At the start";
  if (space > course.length) return "Over the line";
  const { terrain, slope, cobbles } = sectionAt(course, space);
  const grade = slope > 0 && terrain !== "climb" ? `${terrain} climb` : terrain;
  const ahead = [...course.summits, ...course.sprints, ...course.checks]
    .filter(({ at }) => at > space && at < course.length)
    .sort((one, other) => one.at - other.at)[0];
  const next = ahead
    ? `${ahead.name} in ${ahead.at - space}`
    : `${plural(course.length + 1 - space, table.space_word)} to go`;
  return `${sentence(table.space_word)} ${space} · ${cobbles ? `${grade}, cobbled` : grade} · ${next}`;
}

/** A rider's bib, name and jersey on one line. @param {Rider} rider */
export function riderTag(rider) {
  return h(
    "span",
    { class: "race-name" },
    teamBadge(rider.seat, rider.bib),
    h("span", null, rider.name),
    rider.jersey && jersey(rider.jersey),
  );
}

/**
 * @param {number} seat
 * @param {string} name
 */
export function teamTag(seat, name) {
  return h("span", { class: "race-name" }, teamBadge(seat), h("span", null, name));
}
