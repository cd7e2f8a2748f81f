/** What the race page draws from, and the ways in which it names things. */
/** @import { Course, Rider, Standings, Table, View } from "../types.js" */
import { jersey, teamBadge } from "../board/art.js";
import { h } from "../lib/dom.js";
import { gap, ordinal, plural, sentence } from "../lib/format.js";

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

/**
 * How a rider's day is going, in a word or two.
 * @param {Scene} scene
 * @param {Rider} rider
 */
export function fortunes({ view }, { id, status, flags }) {
  if (status === "waiting") return "To start";
  if (status === "out") return "Out";
  const timed = view.trial?.times.find(({ rider }) => rider === id)?.gap ?? null;
  if (timed !== null) return gap(timed, "Best time");
  const place = view.arrivals.findIndex(({ rider }) => rider === id) + 1;
  if (place) return `Finished ${ordinal(place)}`;
  const group = view.groups.find(({ riders }) => riders.includes(id));
  const front = group?.riders.length === 1 ? "Leads" : "Lead group";
  return [group ? gap(group.gap, front) : "On the road", ...flags].join(", ");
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
