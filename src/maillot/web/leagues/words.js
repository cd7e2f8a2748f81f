/** A league's figures and marks, as its sheets print them. */
import { h } from "../lib/dom.js";
import { gap, ordinal } from "../lib/format.js";
import { number, t, tc, tn } from "../lib/i18n.js";
import { pointsOf } from "../results/names.js";

/** @import { League, Ride } from "./shapes.js" */

export const NONE = "–";
const TO_COME = "…";

/** @type {Record<string, {heading: string, figure: (value: number) => string}>} */
export const UNITS = {
  // Translators: a column of times, each measured from the best bot's.
  time: { heading: t("To best bot"), figure: (seconds) => gap(seconds, "0″") },
  points: { heading: t("Points"), figure: pointsOf },
  average: { heading: t("Average place"), figure: (place) => number(place, 2) },
  wins: { heading: t("Wins"), figure: (wins) => tn("{n} win", "{n} wins", wins) },
  skill: { heading: t("Skill"), figure: (skill) => number(skill, 1) },
};

/** @type {Record<League["pace"], string>} */
export const PACES = {
  daily: t("A stage a day"),
  weekly: t("A stage a week"),
  dates: t("Chosen dates"),
  open: t("All open at once"),
};

/** @type {Partial<Record<Ride["rode"], {tag: string, why: string}>>} */
const MARKS = {
  shared: { tag: t("Handed over"), why: t("The amateur bot took over for some or all of this ride.") },
  missed: { tag: t("Missed"), why: t("The stage closed unridden, so the amateur bot rode it.") },
  late: { tag: t("Before joining"), why: t("The stage had closed already, so the amateur bot rode it.") },
  absent: { tag: t("Did not start"), why: t("The team was out of the tour.") },
};

/** @param {Ride} ride */
export function rideMarks({ rode, one_day: oneDay }) {
  const mark = MARKS[rode];
  return [
    mark && h("span", { class: "tag", title: mark.why }, mark.tag),
    oneDay && h("span", { class: "tag", title: t("The team was out of the tour.") }, t("One-day race")),
  ];
}

/** @param {Ride} ride */
export const markOf = ({ rode }) => MARKS[rode];

/** @param {Ride} ride */
export const placeOf = ({ place }) => (place ? ordinal(place) : NONE);

/** @param {Ride} ride */
export const skillOf = ({ skill }) => (skill === null ? TO_COME : number(skill, 0));

/** In points of winning chance. @param {Ride} ride */
export function luckOf({ luck, rode }) {
  if (luck === null) return rode === "absent" ? NONE : TO_COME;
  const points = Math.round(luck * 100);
  return points === 0 ? number(0) : `${points < 0 ? "−" : "+"}${number(Math.abs(points))}`;
}

/**
 * What a ride is worth to the league: time, or points in a series of classics.
 * @param {{format: string}} league
 * @param {Ride} ride
 */
export function figureOf({ format }, ride) {
  if (ride.gap === null) return NONE;
  return unitOf({ format }).figure(format === "classics" ? ride.points : ride.gap);
}

/** @param {{format: string}} league */
export const unitOf = ({ format }) => (format === "classics" ? UNITS.points : UNITS.time);

/**
 * @param {{format: string}} league
 * @param {number} stage
 * @param {number} count
 */
export function progress({ format }, stage, count) {
  const values = { number: stage + 1, count };
  return format === "classics"
    ? t("Race {number} of {count}", values)
    : t("Stage {number} of {count}", values);
}

/** @param {number} count */
export const membersOf = (count) => tn("{n} member", "{n} members", count);

export const OUT = tc("of the tour", "Out");
