/** What riders wear. Each team has its own colour and its own pattern, and none looks like a leader. */
import { svg, uniqueId } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { BLUE, CREAM, GREEN, INK, RED, YELLOW } from "./palette.js";
import { drawing, oval, rect, repeat, shapes } from "./picture.js";

/** @import { Jersey } from "../../types.js" */
/** @import { Picture } from "./picture.js" */

/** Each pattern covers a square of 24 round the origin. */
const PATTERNS = {
  hoops: repeat(3, (row) => rect(-12, row * 8 - 9.5, 24, 3.2)),
  stripes: repeat(3, (column) => rect(column * 7 - 8.4, -12, 2.8, 24)),
  checks: repeat(6, (column) => rect(column * 4 - 12, column % 2 ? -4 : 0, 4, 4)),
  sash: "M-12-12h4.5L12 7.5V12H7.5L-12-7.5z",
  chevrons: repeat(2, (row) => `M-12 ${row * 9 - 11}l12 8 12-8v3.6l-12 8-12-8z`),
};

/**
 * `deep` is the colour made dark enough to carry cream lettering.
 * @type {{colour: string, deep: string, trim: string, pattern: keyof typeof PATTERNS, dash: string}[]}
 */
const KITS = [
  { colour: "#d8402f", deep: "#b5301f", trim: CREAM, pattern: "hoops", dash: "none" },
  { colour: "#2f74c9", deep: "#245ea6", trim: CREAM, pattern: "stripes", dash: "9 4" },
  { colour: "#169c9a", deep: "#0d716f", trim: INK, pattern: "checks", dash: "2 4" },
  { colour: "#9557bd", deep: "#7b41a3", trim: CREAM, pattern: "sash", dash: "12 4 2 4" },
  { colour: "#e2761b", deep: "#a34c08", trim: INK, pattern: "chevrons", dash: "5 5" },
];

/** @type {Record<Jersey, string>} */
export const JERSEY_NAMES = {
  yellow: t("Yellow jersey"),
  green: t("Green jersey"),
  polka_dot: t("Polka-dot jersey"),
  white: t("White jersey"),
  rainbow: t("Rainbow jersey"),
};

const CLOTH = rect(-14, -14, 28, 28);
const WHITE = "#ffffff";
const DOTS = repeat(5, (row) =>
  repeat(4, (column) => oval(column * 7 - (row % 2 ? 10.5 : 7), row * 4.6 - 9, 1.8)),
);

/** @type {Record<Jersey, Picture>} */
const LEADERS = {
  yellow: [[YELLOW, CLOTH]],
  green: [["#2fae4a", CLOTH]],
  polka_dot: [
    [WHITE, CLOTH],
    [RED, DOTS],
  ],
  white: [[WHITE, CLOTH]],
  rainbow: [
    [WHITE, CLOTH],
    ...[BLUE, RED, INK, YELLOW, GREEN].map(
      (colour, band) => /** @type {Picture[0]} */ ([colour, rect(-14, band * 2 - 5, 28, 2.1)]),
    ),
  ],
};

/** A game may have a jersey that is not drawn here. @param {Jersey} kind */
const leadersCloth = (kind) => LEADERS[kind] ?? [["#f2a3c0", CLOTH]];

/** @param {number} seat */
export function teamKit(seat) {
  return KITS[seat % KITS.length];
}

/**
 * @param {number} seat
 * @returns {Picture}
 */
export function teamCloth(seat) {
  const { colour, trim, pattern } = teamKit(seat);
  return [
    [colour, CLOTH],
    [trim, PATTERNS[pattern]],
  ];
}

/**
 * @param {number} seat
 * @param {Jersey | null} [worn]
 */
export function clothOf(seat, worn) {
  return worn ? leadersCloth(worn) : teamCloth(seat);
}

/**
 * Cloth cut to an outline, and hemmed in ink.
 * @param {Picture} cloth
 * @param {string} outline
 * @param {string} [transform] lays the cloth under the outline
 */
export function tailored(cloth, outline, transform) {
  const id = uniqueId("cut");
  return svg(
    "g",
    null,
    svg("clipPath", { id }, svg("path", { d: outline })),
    svg("g", { "clip-path": `url(#${id})` }, svg("g", { transform }, shapes(cloth))),
    shapes([[INK, outline, 1.1]]),
  );
}

/**
 * The same as one filled shape: less sharp when large, but much cheaper to move about.
 * @type {typeof tailored}
 */
export function woven(cloth, outline, transform) {
  const id = uniqueId("weave");
  const box = { x: -14, y: -14, width: 28, height: 28, viewBox: "-14 -14 28 28" };
  return svg(
    "g",
    null,
    svg(
      "pattern",
      { id, ...box, patternUnits: "userSpaceOnUse", patternTransform: transform },
      shapes(cloth),
    ),
    shapes([
      [`url(#${id})`, outline],
      [INK, outline, 1.1],
    ]),
  );
}

const SHIRT = "M-3.5-10.5Q0-8 3.5-10.5L8-9 12-2.5 8.3-.5 6.8-3V11H-6.8V-3L-8.3-.5-12-2.5-8-9z";

/**
 * @param {Picture} cloth
 * @param {string | null} label
 */
function shirt(cloth, label) {
  const collar = shapes([[INK, "M-3.5-10.5 0-6.5 3.5-10.5M0-6.5v2.5", 0.9]]);
  return drawing([-13, -13, 26, 26], 1.5, label, tailored(cloth, SHIRT), collar);
}

/** @param {Jersey} kind */
export function jersey(kind) {
  return shirt(leadersCloth(kind), JERSEY_NAMES[kind] ?? t("Leader’s jersey"));
}

/** @param {number} seat */
export function teamJersey(seat) {
  return shirt(teamCloth(seat), null);
}

/**
 * A race number on its plate, centred on the origin.
 * @param {number} bib
 * @param {string} edge
 */
export function bibPlate(bib, edge) {
  const plate = {
    x: -9,
    y: -7,
    width: 18,
    height: 14,
    rx: 3,
    fill: WHITE,
    stroke: edge,
    "stroke-width": 1.6,
  };
  return [svg("rect", plate), svg("text", { class: "bib", y: 4.7 }, bib)];
}

/**
 * @param {number} seat
 * @param {number} [bib]
 */
export function teamBadge(seat, bib) {
  const number = bib && svg("g", { transform: "scale(.86)" }, bibPlate(bib, WHITE));
  return drawing([-13, -13, 26, 26], 1.5, null, tailored(teamCloth(seat), oval(0, 0, 12.3)), number || null);
}
