/** <stage-profile>: a stage's heights, with its summits and the groups on the road, as on television. */
import { fill, loadStyles, setAttributes, svg } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import "./art.js";
import { friendMarks } from "./profile/friends.js";
import { groupFlags } from "./profile/groups.js";
import { landmarks } from "./profile/landmarks.js";
import { heightsOf } from "./road/heights.js";

/** @import { Landmark, Section, Summit, View } from "../types.js" */

/**
 * @typedef {object} Outline The part of a course that a profile needs.
 * @property {number} length
 * @property {Pick<Section, "length" | "slope" | "cobbles">[]} road
 * @property {(Landmark & Partial<Summit>)[]} summits
 * @property {Landmark[]} [sprints]
 * @property {Landmark[]} [checks]
 * @property {Landmark[]} [places]
 * @property {string | null} [start]
 * @property {string | null} [finish]
 */

/**
 * @typedef {object} Plot
 * @property {number} width
 * @property {number} base the foot of the silhouette
 * @property {number} ceiling the highest that a label may go
 * @property {(distance: number) => number} x
 * @property {(distance: number) => number} y
 */

loadStyles(import.meta.resolve("./profile.css"));

const MARGIN = 12;
const FLAGS = 24;
const LABELS = 18;
const AXIS = 15;

export class StageProfile extends HTMLElement {
  /** @type {Outline | null} */
  #course = null;
  /** @type {View | null} */
  #view = null;
  /** @type {[number, number][] | null} */
  #real = null;
  /** @type {Plot | null} */
  #plot = null;
  #size = { width: 0, height: 0 };
  #land = svg("g");
  #race = svg("g");
  /** @type {import("./pieces/friends.js").Friend[]} */
  #friends = [];
  #marks = svg("g");
  #picture = svg(
    "svg",
    { role: "img", onclick: (event) => this.#seek(event) },
    this.#land,
    this.#marks,
    this.#race,
  );
  #sizes = new ResizeObserver(([{ contentRect }]) => {
    this.#size = contentRect;
    this.#draw();
  });

  connectedCallback() {
    this.append(this.#picture);
    this.#sizes.observe(this);
  }

  disconnectedCallback() {
    this.#sizes.disconnect();
  }

  /** @param {Outline} course */
  set course(course) {
    this.#course = course;
    const { length } = course;
    const summits = course.summits.map(({ name, at }) => t("{summit} at {at}", { summit: name, at }));
    this.#picture.ariaLabel =
      summits.length > 0
        ? t("Profile of a stage {length} long. Summits: {summits:and}.", { length, summits })
        : t("Profile of a stage {length} long. No summits.", { length });
    this.#draw();
  }

  /** @param {View | null} view */
  set view(view) {
    const hadFlags = Boolean(this.#view);
    this.#view = view;
    if (hadFlags === Boolean(view)) this.#drawRace();
    else this.#draw();
  }

  /** @param {import("./pieces/friends.js").Friend[]} friends */
  set friends(friends) {
    this.#friends = friends;
    fill(this.#marks, this.#plot && friendMarks(friends, this.#plot));
  }

  /** Distances and heights to lay over the stage. @param {[number, number][] | null} points */
  set real(points) {
    this.#real = points;
    this.#draw();
  }

  #draw() {
    const course = this.#course;
    const { width, height } = this.#size;
    if (!course || !width) return;
    const compact = this.hasAttribute("compact");
    const margin = compact ? 1 : MARGIN;
    const ceiling = compact || !this.#view ? 0 : FLAGS;
    const [top, base] = compact ? [3, height - 1] : [ceiling + LABELS, height - AXIS];
    const heights = heightsOf(course.road);
    // Small hills stay small, rather than being stretched into mountains.
    const ground = base - Math.max(compact ? 5 : 8, (base - top) * 0.2);
    const scale = (ground - top) / Math.max(...heights, Math.min(45, course.length * 0.28));
    const x = (/** @type {number} */ distance) =>
      margin + ((width - 2 * margin) * Math.max(0, Math.min(distance, course.length))) / course.length;
    const y = (/** @type {number} */ distance) =>
      ground - scale * (heights[Math.max(0, Math.round(distance))] ?? heights[course.length]);
    const plot = { width, base, ceiling, x, y };
    this.#plot = plot;
    setAttributes(this.#picture, { viewBox: `0 0 ${width} ${height}` });
    const summit = ground - scale * Math.max(...heights);
    fill(
      this.#land,
      silhouette(course, plot),
      this.#realLine(plot, Math.min(summit, ground - 14), ground),
      !compact && landmarks(course, plot),
    );
    this.#drawRace();
    this.friends = this.#friends;
  }

  #drawRace() {
    fill(this.#race, this.#view && this.#plot && groupFlags(this.#view, this.#plot));
  }

  /**
   * @param {Plot} plot
   * @param {number} top
   * @param {number} ground
   */
  #realLine({ x }, top, ground) {
    const [real, course] = [this.#real, this.#course];
    if (!course || !real || real.length < 2) return null;
    const low = real.reduce((least, [, metres]) => Math.min(least, metres), Number.POSITIVE_INFINITY);
    const high = real.reduce((most, [, metres]) => Math.max(most, metres), low + 1);
    const [first, last] = [real[0][0], real[real.length - 1][0]];
    const points = real.map(([distance, metres]) => [
      x(((distance - first) / (last - first || 1)) * course.length),
      ground - ((metres - low) / (high - low)) * (ground - top),
    ]);
    return svg("polyline", { class: "profile-real", points: points.join(" ") });
  }

  /** @param {MouseEvent} event */
  #seek({ clientX }) {
    if (!this.#course) return;
    const { left, width } = this.getBoundingClientRect();
    const share = Math.max(0, Math.min(1, (clientX - left - MARGIN) / (width - 2 * MARGIN)));
    const space = Math.max(1, Math.ceil(share * this.#course.length));
    this.dispatchEvent(new CustomEvent("seek", { detail: { space }, bubbles: true }));
  }
}

/**
 * @param {Outline} course
 * @param {Plot} plot
 */
function silhouette({ road }, { x, y, base }) {
  let end = 0;
  const skyline = [[x(0), y(0)]];
  const slices = road.map(({ length, slope, cobbles }) => {
    const start = end;
    end += length;
    skyline.push([x(end), y(end)]);
    const points = [x(start), base, x(start), y(start), x(end), y(end), x(end), base].join(" ");
    const strip = { class: "profile-cobbles", x1: x(start), x2: x(end), y1: base - 3, y2: base - 3 };
    return [
      svg("polygon", { class: "profile-slice", "data-slope": slope, points }),
      cobbles && svg("line", strip),
    ];
  });
  const outline = [[x(0), base], ...skyline, [x(end), base]].join(" ");
  return svg("g", null, slices, svg("polygon", { class: "profile-skyline", points: outline }));
}

customElements.define("stage-profile", StageProfile);
