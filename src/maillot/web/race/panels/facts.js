/** The conditions of the day, in a strip over the board. Each is there only in a game that has it. */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Scene } from "../scene.js" */
import { teamBadge, weatherIcon } from "../../board/art.js";
import { h } from "../../lib/dom.js";
import { duration, listed, plural, sentence } from "../../lib/format.js";
import { riderTag, teamTag } from "../scene.js";

/**
 * @param {string} label
 * @param {Child} value
 * @param {boolean} [alarm]
 */
function fact(label, value, alarm = false) {
  return h("div", { class: ["race-fact", alarm && "alarm"] }, h("dt", null, label), h("dd", null, value));
}

/** @param {Scene} scene */
export function facts(scene) {
  const { table, course, view } = scene;
  const front = Math.max(
    ...view.riders.map((rider) => (view.trial && rider.status !== "riding" ? 0 : rider.space)),
  );
  const left = Math.min(course.length, course.length + 1 - front);
  return [
    !view.trial && fact(sentence(table.round_word), view.round || "Start"),
    left > 0 && fact("To go", plural(left, table.space_word)),
    view.dealer !== undefined && fact("Dealer", teamTag(view.dealer, view.teams[view.dealer].name)),
    view.trial && trialFacts(scene, view.trial),
    broomWagon(scene),
    timeLimit(scene),
    suspects(scene),
    weather(scene, front),
  ];
}

/**
 * @param {Scene} scene
 * @param {import("../../types.js").Trial} trial
 */
function trialFacts({ view }, { times, hot_seat }) {
  const running = times.find(({ gap }) => gap === null);
  const best = times.find(({ rider }) => rider === hot_seat);
  return [
    running && fact("Throw", running.throws),
    best && fact("Hot seat", [riderTag(view.riders[best.rider]), ` · ${plural(best.throws, "throw")}`]),
  ];
}

/** @param {Scene} scene */
function broomWagon({ table, view }) {
  if (!view.broom) return null;
  const last = Math.min(...view.riders.filter(({ status }) => status === "riding").map(({ space }) => space));
  return last < Infinity && fact("Broom wagon", `${plural(last - view.broom, table.space_word)} behind`);
}

/** @param {Scene} scene */
function timeLimit({ view }) {
  if (!view.limit) return null;
  const late = (view.at_risk ?? []).map((id) => view.riders[id]);
  const warning = late.length > 0 && [" · at risk ", bibs(late)];
  return fact("Time limit", [duration(view.limit), warning], late.length > 0);
}

/** @param {Scene} scene */
function suspects({ table, view }) {
  if (!view.suspects || view.trial || table.options.doping === "off") return null;
  const named = view.suspects.map((id) => view.riders[id]);
  if (named.length === 0) return fact("Doping suspect", "Nobody yet");
  const who = named.length === 1 ? riderTag(named[0]) : bibs(named);
  const mine = named.some(({ seat }) => table.mine.includes(seat));
  return fact("Doping suspect", [who, ` · ${plural(named[0].cards_played, "card")}`], mine);
}

/** @param {import("../../types.js").Rider[]} riders */
function bibs(riders) {
  const names = listed(riders.map(({ name }) => name));
  const badges = riders.map(({ seat, bib }) => teamBadge(seat, bib));
  return h("span", { class: "race-bibs", role: "img", "aria-label": names, title: names }, badges);
}

/**
 * @param {Scene} scene
 * @param {number} front
 */
function weather({ table, view }, front) {
  const space = Math.max(1, view.riders[view.decision?.rider ?? -1]?.space ?? front);
  const [here, next] = (view.weather ?? []).filter(({ to }) => to >= space);
  if (!here) return null;
  const now = [weatherIcon(here.kind), sentence(here.kind)];
  if (!next || next.kind === here.kind) return fact("Weather", now);
  const ahead = next.from - space;
  const unit = h("span", { class: "race-wide" }, ` ${table.space_word}${ahead === 1 ? "" : "s"}`);
  return fact("Weather", [now, h("span", null, ` · ${next.kind} in ${ahead}`, unit)]);
}
