/** The conditions of the day, in a strip over the board. */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Scene } from "../scene.js" */
import { gameOf } from "../../games/index.js";
import { fill, h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { oneAtATime } from "../scene.js";

/**
 * @param {string} label
 * @param {Child} value
 * @param {boolean} [alarm]
 */
export function fact(label, value, alarm = false) {
  return h("div", { class: ["race-fact", alarm && "alarm"] }, h("dt", null, label), h("dd", null, value));
}

/**
 * @param {HTMLElement} strip
 * @param {Scene} scene
 */
export function drawFacts(strip, scene) {
  const { table, course, view } = scene;
  const { words, panels } = gameOf(table.game);
  const alone = oneAtATime(scene);
  const front = Math.max(
    ...view.riders.map(({ status, space }) => (alone && status !== "riding" ? 0 : space)),
  );
  const left = Math.min(course.length, course.length + 1 - front);
  fill(
    strip,
    !alone && fact(words.roundTitle, view.round || tc("line", "Start")),
    left > 0 && fact(t("To go"), words.spaces(left)),
    panels.facts(scene),
  );
}
