/** The rider who is moving, with the card that he drew or the die that he threw. */
/** @import { RaceEvent } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { card, cyclist, die, teamJersey } from "../board/art.js";
import { fill, h } from "../lib/dom.js";
import { plural, sentence } from "../lib/format.js";
import { sectionAt, whereabouts } from "./scene.js";

/** Decisions that pick a rider, and so belong to none yet. */
const FOR_THE_TEAM = ["place", "serve", "white"];

export class Spotlight {
  #who = h("div", { class: "race-who" });
  #luck = h("div", { class: "race-luck" });
  #note = h("p", { class: "race-where" });
  /** @type {number | null} */
  #rider = null;
  /** Set once he has moved, so that whatever comes next starts afresh. */
  #done = true;

  element = h("div", { class: "race-spotlight", id: "race-spotlight" }, this.#who, this.#luck);

  /** Shows whoever must decide, and what he has before him. @param {Scene} scene */
  show(scene) {
    const { decision, teams, riders, drawn, die: thrown } = scene.view;
    if (!decision) return this.#setAside(h("p", { class: "race-about" }, scene.course.about));
    const rider = FOR_THE_TEAM.includes(decision.kind) ? null : riders[decision.rider ?? -1];
    if (!rider)
      return this.#setAside(teamJersey(decision.seat), h("strong", null, teams[decision.seat].name));
    const unchanged = this.#rider === rider.id && !this.#done && this.#luck.childElementCount > 0;
    if (!unchanged) {
      this.#turnTo(scene, rider.id);
      fill(this.#luck, drawn && this.#movementCard(scene, rider.id, drawn), thrown ? die(thrown) : null);
    }
    this.#note.textContent = [whereabouts(scene, rider), ...rider.flags].join(" · ");
  }

  /**
   * @param {Scene} scene
   * @param {RaceEvent} event
   */
  follow(scene, event) {
    const prop = this.#prop(scene, event);
    const note = outcome(scene, event);
    if (event.rider < 0 || !(prop || note)) return;
    if (event.rider !== this.#rider || (prop && this.#done)) this.#turnTo(scene, event.rider);
    if (prop) this.#luck.append(prop);
    if (note) this.#note.textContent = note;
    this.#done = note !== "";
  }

  /** Shows something other than a rider. @param {...Element} instead */
  #setAside(...instead) {
    this.#rider = null;
    fill(this.#who, instead);
    fill(this.#luck);
  }

  /**
   * @param {Scene} scene
   * @param {number} id
   */
  #turnTo({ view }, id) {
    const rider = view.riders[id];
    this.#rider = id;
    this.#done = false;
    this.#note.textContent = "";
    const team = h("small", null, view.teams[rider.seat].name);
    fill(this.#who, cyclist(rider), h("strong", null, rider.name), team, this.#note);
    fill(this.#luck);
  }

  /**
   * @param {Scene} scene
   * @param {RaceEvent} event
   */
  #prop(scene, event) {
    if (event.kind === "throw" && event.die) return die(event.die, { rolling: true });
    if (event.kind === "take" && event.cards)
      return h(
        "span",
        { class: "race-spread" },
        event.cards.map((taken) => card(taken)),
      );
    if (event.kind === "draw" && event.card) return this.#movementCard(scene, event.rider, event.card);
    return event.kind === "card" && event.card ? card({ ...event.card, count: 1 }) : null;
  }

  /**
   * @param {Scene} scene
   * @param {number} rider
   * @param {import("../types.js").Card} drawn
   */
  #movementCard({ course, view }, rider, drawn) {
    return card(drawn, { terrain: sectionAt(course, view.riders[rider].space).terrain });
  }
}

/**
 * How a rider's go ended, in a few words; nothing for any other event.
 * @param {Scene} scene
 * @param {RaceEvent} event
 */
function outcome({ table, view }, { kind, from = 0, to = 0, wheel, what, saved }) {
  if (kind === "place") return "Lines up at the start";
  if (kind === "take") return "Takes new cards";
  if (kind === "stay") return "Stays where he is";
  if (kind === "mishap" && !saved) return `${sentence(what ?? "")}!`;
  if (kind !== "move") return "";
  const distance = plural(Math.abs(to - from), table.space_word);
  if (to < from) return `Slips back ${distance}`;
  return wheel === undefined ? `Rides ${distance}` : `${distance} on the wheel of ${view.riders[wheel].name}`;
}
