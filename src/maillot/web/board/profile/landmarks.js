/** The summits, sprints and time checks over a profile, and the distances under it. */
import { svg } from "../../lib/dom.js";
import { tc } from "../../lib/i18n.js";
import { covering, overlap } from "../road/grid.js";

/** @import { Box } from "../road/grid.js" */
/** @import { Landmark } from "../../types.js" */
/** @import { Outline, Plot } from "../stage-profile.js" */

/** About the width of a letter of the labels, in pixels. */
const LETTER = 6.4;

/**
 * @param {Outline} course
 * @param {Plot} plot
 */
export function landmarks(course, plot) {
  const hardest = course.summits.toSorted((a, b) => (b.difficulty ?? 0) - (a.difficulty ?? 0));
  const marks = [
    ...hardest.map(({ at, name, category }) => ({ at, name, kind: "summit", letter: category || "▴" })),
    ...(course.sprints ?? []).map(({ at, name }) => ({
      at,
      name,
      kind: "sprint",
      letter: tc("initial of Sprint", "S"),
    })),
    ...(course.checks ?? []).map(({ at, name }) => ({
      at,
      name,
      kind: "check",
      letter: tc("initial of Time check", "T"),
    })),
  ].map((mark) => ({ ...mark, x: plot.x(mark.at), y: plot.y(mark.at) - 11 }));
  /** @type {Box[]} */
  const taken = [];
  for (const mark of marks) {
    // A badge steps aside for one that is already there, such as a time check on a summit.
    const boxes = [0, 17, -17].map((step) => ({
      left: mark.x + step - 8,
      right: mark.x + step + 8,
      top: mark.y - 7,
      bottom: mark.y + 7,
    }));
    const box = boxes.find((room) => isFree(room)) ?? boxes[0];
    mark.x = box.left + 8;
    taken.push(box);
  }

  /** @param {Box} room */
  function isFree(room) {
    const inside = room.left >= 0 && room.right <= plot.width && room.top >= plot.ceiling;
    return inside && !taken.some((other) => overlap(other, room));
  }

  /** Whether a box is clear of the hills. @param {Box} room */
  const isAloft = ({ left, right, bottom }) =>
    covering(left, right - 4, 4).every((x) => plot.y((x / plot.width) * course.length) >= bottom - 1);

  /** Names a town on level road, if the summits have left room. */
  const town = (/** @type {Landmark} */ { at, name }) => {
    const [x, y, half] = [plot.x(at), plot.y(at), ([...name].length * LETTER) / 2 + 3];
    const box = { left: x - half, right: x + half, top: y - 17, bottom: y - 5 };
    if (!isFree(box) || !isAloft(box)) return null;
    taken.push(box);
    return svg(
      "g",
      { class: "profile-town" },
      svg("path", { d: `M${x} ${y}v-5` }),
      svg("text", { x, y: y - 8 }, name),
    );
  };

  /** Writes a name beside its badge, or above it, or not at all if there is no room. */
  const label = (/** @type {(typeof marks)[0]} */ { name, x, y }) => {
    const width = [...name].length * LETTER;
    const centred = Math.max(0, Math.min(plot.width - width, x - width / 2));
    const box = [
      [x - 11 - width, y],
      [x + 11, y],
      [centred, y - 15],
    ]
      .map(([left, middle]) => ({ left, right: left + width, top: middle - 6, bottom: middle + 6 }))
      .find((room) => isFree(room) && isAloft(room));
    if (!box) return null;
    taken.push(box);
    const before = box.right < x;
    return svg(
      "text",
      {
        class: "profile-name",
        x: before ? box.right : box.left,
        y: box.bottom - 2,
        "text-anchor": before ? "end" : "start",
      },
      name,
    );
  };

  const badges = marks.map((mark) =>
    svg(
      "g",
      { class: "profile-badge", "data-kind": mark.kind },
      svg("title", null, mark.name),
      svg("line", { x1: plot.x(mark.at), x2: plot.x(mark.at), y1: mark.y + 7, y2: plot.base }),
      svg("rect", {
        x: mark.x - 8,
        y: mark.y - 7,
        width: 16,
        height: 14,
        rx: mark.kind === "summit" ? 2 : 7,
      }),
      svg("text", { x: mark.x, y: mark.y + 4 }, mark.letter),
    ),
  );
  return svg("g", null, badges, marks.map(label), course.places?.map(town), axis(course, plot));
}

/**
 * @param {Outline} course
 * @param {Plot} plot
 */
function axis({ length, start, finish }, { x, base, width }) {
  const y = base + 12;
  const step = [5, 10, 20, 50, 100, 200].find((spaces) => (spaces / length) * width > 44) ?? 500;
  const room = Math.floor(width / 2 / LETTER) - 7;
  const [from, to] = [start ?? "", finish ?? ""].map((name) =>
    [...name].length > room ? `${[...name].slice(0, room).join("")}…` : name,
  );
  const last = `${to} ${length}`;
  const ticks = Array.from({ length: Math.floor(length / step) }, (_, n) => (n + 1) * step).filter(
    (at) => x(at) > x(0) + from.length * LETTER + 14 && x(at) < x(length) - last.length * LETTER - 14,
  );
  return [
    svg("text", { class: "profile-name", x: x(0), y }, from),
    svg("text", { class: "profile-name", x: x(length), y, "text-anchor": "end" }, last),
    ...ticks.map((at) => svg("text", { class: "profile-tick", x: x(at), y }, at)),
  ];
}
