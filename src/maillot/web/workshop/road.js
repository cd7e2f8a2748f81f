/** Edits to a road. Each returns a new list of sections and leaves the old one for undo. */

/**
 * A section as a stage file has it.
 * @typedef {{length: number, terrain: string} & Partial<SectionExtras>} Stretch
 */

/**
 * @typedef {object} SectionExtras
 * @property {number} width
 * @property {boolean} cobbles
 * @property {boolean} dip
 * @property {string} place
 * @property {string} summit
 * @property {string} sprint
 * @property {string} check
 */

/** @typedef {{game: string, name: string, road: Stretch[], [key: string]: unknown}} Stage */

/** @param {Stretch[]} road */
export const lengthOf = (road) => road.reduce((sum, section) => sum + section.length, 0);

/**
 * The first and last space of each section.
 * @param {Stretch[]} road
 */
export function spans(road) {
  let to = 0;
  return road.map(({ length }) => {
    to += length;
    return { from: to - length + 1, to };
  });
}

/**
 * Where on its section a thing lies: a line at the end, a place in the middle, anything else from the start.
 * @param {string} key
 * @param {{from: number, to: number}} span
 */
export function spaceOf(key, { from, to }) {
  if (["summit", "sprint", "check"].includes(key)) return to;
  return key === "place" ? Math.floor((from + to) / 2) : from;
}

/**
 * @param {Stretch[]} road
 * @param {number} space
 */
export function sectionAt(road, space) {
  const index = spans(road).findIndex(({ to }) => space <= to);
  return index < 0 ? road.length - 1 : index;
}

/**
 * A table with some entries changed. An empty one is left out, as in a file.
 * @template {object} Table
 * @param {Table} table
 * @param {Partial<Table>} changes
 */
export function amended(table, changes) {
  const entries = Object.entries({ ...table, ...changes });
  const kept = entries.filter(([, value]) => value !== undefined && value !== false && value !== "");
  return /** @type {Table} */ (Object.fromEntries(kept));
}

/**
 * @template Item
 * @param {Item[]} list
 * @param {number} from
 * @param {number} to
 */
export function moved(list, from, to) {
  return list.toSpliced(from, 1).toSpliced(to, 0, list[from]);
}

/**
 * The road with a new section beginning after `space`. What lies on a section's last space stays there.
 * @param {Stretch[]} road
 * @param {number} space
 */
export function cutAfter(road, space) {
  const index = sectionAt(road, space);
  const { from, to } = spans(road)[index];
  if (space < from || space >= to) return road;
  const { summit, sprint, check, place, ...surface } = road[index];
  const placeIsFirst = Math.floor((from + to) / 2) <= space;
  const first = { ...surface, length: space - from + 1, place: placeIsFirst ? place : "" };
  const second = { ...surface, length: to - space, place: placeIsFirst ? "" : place, summit, sprint, check };
  return road.toSpliced(index, 1, amended(first, {}), amended(second, {}));
}

/**
 * Paints the spaces `from` to `to`, and joins what now looks alike.
 * @param {Stretch[]} road
 * @param {{from: number, to: number}} stroke
 * @param {Partial<Stretch>} paint
 * @param {Record<string, number>} slopes
 */
export function painted(road, { from, to }, paint, slopes) {
  const cut = cutAfter(cutAfter(road, from - 1), to);
  const [first, last] = [sectionAt(cut, from), sectionAt(cut, to)];
  /** @type {Stretch[]} */
  const done = [];
  for (const [index, old] of cut.entries()) {
    let section = index >= first && index <= last ? amended(old, paint) : old;
    const before = done.at(-1);
    if (section !== old && slopes[section.terrain] > 0) {
      section = amended(section, { dip: false });
    } else if (section !== old && section.summit) {
      // The climb is shorter now, and what is left of it keeps the name.
      if (before && slopes[before.terrain] > 0) done[done.length - 1] = { summit: section.summit, ...before };
      section = amended(section, { summit: "" });
    }
    const joins = index >= first && index <= last + 1 && before && canJoin(before, section);
    if (joins) done[done.length - 1] = { ...before, ...section, length: before.length + section.length };
    else done.push(section);
  }
  return done;
}

/**
 * @param {Stretch} first
 * @param {Stretch} second
 */
function canJoin(first, second) {
  const alike = /** @type {const} */ (["terrain", "width", "cobbles", "dip"]).every(
    (key) => first[key] === second[key],
  );
  const marked = first.sprint || first.check || first.place || second.place;
  return alike && !marked && !(first.summit && second.summit);
}

/**
 * Moves the end of a section by some spaces, at the cost of the next one, so that the stage keeps its length.
 * @param {Stretch[]} road
 * @param {number} index any section but the last
 * @param {number} spaces
 */
export function withEndMoved(road, index, spaces) {
  const [section, next] = road.slice(index);
  const shift = Math.min(Math.max(spaces, 1 - section.length), next.length - 1);
  const resized = [
    { ...section, length: section.length + shift },
    { ...next, length: next.length - shift },
  ];
  return road.toSpliced(index, 2, ...resized);
}
