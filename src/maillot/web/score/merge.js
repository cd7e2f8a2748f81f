/** Joins two copies of a score book that have both moved on from the same one. */

/** @import { Arrival, Contents, Draw, Sheet } from "./book.js" */

/** @type {Sheet} */
const BLANK = { arrivals: [], summits: [], sprints: [] };

/** @param {unknown} value */
const canonical = (value) =>
  JSON.stringify(value ?? null, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

/** Whatever the order of their keys. @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => canonical(one) === canonical(other);

/**
 * Each side's entries are kept. Where they disagree, `theirs` stand, since they were saved first.
 * @param {Contents | null} base
 * @param {Contents} mine
 * @param {Contents} theirs
 * @returns {{contents: Contents, clashed: boolean}} `clashed` if anything of `mine` had to be left out
 */
export function merged(base, mine, theirs) {
  const merge = new Merge();
  const contents = merge.value(base ?? undefined, mine, theirs, () => {
    // Other teams or stages give every number in the entries another meaning.
    const setups = [base?.setup ?? mine.setup, mine.setup, theirs.setup];
    if (new Set(setups.map(numbering)).size > 1) return merge.clash(theirs);
    return {
      setup: merge.value(base?.setup, mine.setup, theirs.setup),
      sheets: byPlace(base?.sheets, mine.sheets, theirs.sheets, BLANK, (...sides) => merge.sheet(...sides)),
    };
  });
  return { contents, clashed: merge.clashed };
}

/** @param {Contents["setup"]} setup */
const numbering = ({ teams, stages }) => canonical([teams.map(({ riders }) => riders.length), stages]);

class Merge {
  clashed = false;

  /** @template Value @param {Value} theirs */
  clash(theirs) {
    this.clashed = true;
    return theirs;
  }

  /**
   * @template Value
   * @param {Value | undefined} base
   * @param {Value} mine
   * @param {Value} theirs
   * @param {() => Value} [ifBothChanged]
   */
  value(base, mine, theirs, ifBothChanged = () => this.clash(theirs)) {
    if (isSame(mine, base) || isSame(mine, theirs)) return theirs;
    return isSame(theirs, base) ? mine : ifBothChanged();
  }

  /** @param {Sheet} base @param {Sheet} mine @param {Sheet} theirs @returns {Sheet} */
  sheet(base, mine, theirs) {
    /** @param {"summits" | "sprints"} key */
    const orders = (key) =>
      byPlace(base[key], mine[key], theirs[key], [], (...sides) => this.order(...sides));
    /** @type {Record<string, () => unknown>} */
    const parts = {
      arrivals: () => this.arrivals(base.arrivals, mine.arrivals, theirs.arrivals),
      summits: () => orders("summits"),
      sprints: () => orders("sprints"),
      draws: () => this.draws(mine.draws ?? [], theirs.draws ?? []),
    };
    return /** @type {Sheet} */ (this.fields(base, mine, theirs, parts));
  }

  /**
   * @param {Record<string, unknown> | undefined} base
   * @param {Record<string, unknown>} mine
   * @param {Record<string, unknown>} theirs
   * @param {Record<string, () => unknown>} [parts] for the keys whose changes can be joined
   */
  fields(base, mine, theirs, parts = {}) {
    const keys = Object.keys({ ...theirs, ...mine });
    const entries = keys.map((key) => [key, this.value(base?.[key], mine[key], theirs[key], parts[key])]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  /** One side may only have gone further down the same order. @type {(...sides: number[][]) => number[]} */
  order(base, mine, theirs) {
    return this.value(base, mine, theirs, () => {
      const [shorter, longer] = mine.length < theirs.length ? [mine, theirs] : [theirs, mine];
      return shorter.every((rider, place) => rider === longer[place]) ? longer : this.clash(theirs);
    });
  }

  /** Rider by rider. @type {(...sides: Arrival[][]) => Arrival[]} */
  arrivals(base, mine, theirs) {
    const riders = new Set([...theirs, ...mine].map(({ rider }) => rider));
    const joined = [...riders].flatMap((id) => {
      const [was, my, their] = [base, mine, theirs].map((side) => side.find(({ rider }) => rider === id));
      const bothChanged = () =>
        my && their ? /** @type {Arrival} */ (this.fields(was, my, their)) : this.clash(their);
      return this.value(was, my, their, bothChanged) ?? [];
    });
    /** @type {(side: Arrival[], other: Arrival[]) => number[]} */
    const shared = (side, other) =>
      side.map(({ rider }) => rider).filter((id) => other.some(({ rider }) => rider === id));
    const order = shared(mine, joined);
    const added = order.filter((id) => ![...base, ...theirs].some(({ rider }) => rider === id));
    const onlyAdded = isSame(order, [...shared(base, mine).filter((id) => order.includes(id)), ...added]);
    return onlyAdded || isSame(order, shared(joined, mine)) ? joined : this.clash(joined);
  }

  /** Groups that have drawn nothing yet are no entry. @type {(mine: Draw[], theirs: Draw[]) => Draw[]} */
  draws(mine, theirs) {
    const drawn = (/** @type {Draw[]} */ draws) => draws.filter(({ value }) => typeof value === "number");
    /** @type {(all: Draw[], some: Draw[]) => boolean} */
    const covers = (all, some) => drawn(some).every((draw) => all.some((other) => isSame(draw, other)));
    if (covers(theirs, mine)) return theirs;
    return covers(mine, theirs) ? mine : this.clash(theirs);
  }
}

/**
 * @template Value
 * @param {Value[] | undefined} base
 * @param {Value[]} mine
 * @param {Value[]} theirs
 * @param {Value} blank
 * @param {(base: Value, mine: Value, theirs: Value) => Value} join
 */
function byPlace(base, mine, theirs, blank, join) {
  return Array.from({ length: Math.max(mine.length, theirs.length) }, (_, place) =>
    join(base?.[place] ?? blank, mine[place] ?? blank, theirs[place] ?? blank),
  );
}
