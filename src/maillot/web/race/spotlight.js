/** The rider who is moving, with the card that he drew or the die that he threw. */
/** @import { RaceEvent } from "../types.js" */
/** @import { Scene } from "./scene.js" */
import { cyclist, teamJersey } from "../board/art.js";
import { gameOf } from "../games/index.js";
import { fill, h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { dotted, roleOf, whereabouts } from "./scene.js";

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
    const { decision, teams, riders } = scene.view;
    const { desk, panels } = gameOf(scene.table.game);
    const waiting = scene.table.paused && scene.view.round <= desk.firstRound && scene.course.about;
    if (!decision || waiting) return this.#setAside(h("p", { class: "race-about" }, scene.course.about));
    const rider = desk.picksRider.includes(decision.kind) ? null : riders[decision.rider ?? -1];
    if (!rider)
      return this.#setAside(teamJersey(decision.seat), h("strong", null, teams[decision.seat].name));
    const unchanged = this.#rider === rider.id && !this.#done && this.#luck.childElementCount > 0;
    if (!unchanged) {
      this.#turnTo(scene, rider.id);
      fill(this.#luck, desk.luck(scene, rider));
    }
    this.#note.textContent = dotted(whereabouts(scene, rider), ...panels.riderNotes(rider));
  }

  /**
   * @param {Scene} scene
   * @param {RaceEvent} event
   */
  follow(scene, event) {
    const { card, desk } = gameOf(scene.table.game);
    const prop =
      event.kind === "card" && event.card ? card({ ...event.card, count: 1 }) : desk.prop(scene, event);
    const note = desk.outcome(event) ?? outcome(scene, event);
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
  #turnTo(scene, id) {
    const { view } = scene;
    const rider = view.riders[id];
    this.#rider = id;
    this.#done = false;
    this.#note.textContent = "";
    const team = h("small", null, dotted(roleOf(scene, rider), view.teams[rider.seat].name));
    fill(this.#who, cyclist(rider), h("strong", null, rider.name), team, this.#note);
    fill(this.#luck);
  }
}

/**
 * How a rider's go ended, in a few words; nothing for any other event.
 * @param {Scene} scene
 * @param {RaceEvent} event
 */
function outcome({ table, view }, { kind, from = 0, to = 0, wheel }) {
  if (kind === "place") return t("Lines up at the start");
  if (kind === "stay") return t("Stays where he is");
  if (kind !== "move") return "";
  const distance = gameOf(table.game).words.spaces(Math.abs(to - from));
  if (to < from) return t("Slips back {distance}", { distance });
  return wheel === undefined
    ? t("Rides {distance}", { distance })
    : t("{distance} on the wheel of {rider}", { distance, rider: view.riders[wheel].name });
}
