/** The poster on the home page: the yellow jersey attacks on a mountain road. */
import { svg } from "../lib/dom.js";
import "./art.js";
import { CHALETS, CHURCH } from "./art/buildings.js";
import { SPECTATORS } from "./art/crowd.js";
import { cyclist } from "./art/cyclist.js";
import { FIRS, FLOWERS, PEAKS } from "./art/nature.js";
import { CREAM, INK, RED } from "./art/palette.js";
import { oval, rect, repeat, shapes } from "./art/picture.js";
import { teamCar } from "./art/vehicles.js";

/** @import { Sprite } from "./art/picture.js" */

const SUN = { x: 850, y: 330 };
/** The near road climbs by this many degrees. */
const GRADIENT = -9;

/** @type {(sprite: Sprite, x: number, y: number, scale: number) => SVGElement} */
const put = ({ picture }, x, y, scale) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, shapes(picture));

/** @type {(wearer: Parameters<typeof cyclist>[0], x: number, y: number, scale: number) => SVGElement} */
const rider = (wearer, x, y, scale) =>
  svg(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    shapes([["#1f2a3740", oval(0, 0, 28, 1.8)]]),
    ...cyclist(wearer).children,
  );

function sky() {
  const rays = repeat(14, (ray) => {
    const [from, to] = [ray, ray + 0.5]
      .map((turn) => (turn * Math.PI) / 7)
      .map((angle) => `${SUN.x + 1400 * Math.cos(angle)} ${SUN.y + 1400 * Math.sin(angle)}`);
    return `M${SUN.x} ${SUN.y}L${from}L${to}z`;
  });
  return shapes([
    ["#f6dfae", rect(0, 0, 1200, 800)],
    ["#f9e9c4", rays],
    ["#f3c983", oval(SUN.x, SUN.y, 250)],
    ["#e2603f", oval(SUN.x, SUN.y, 205)],
    ["#b7c3c9", "M0 520 90 440l70 40 110-110 90 90 80-50 130 110 420-60 110-130 100 90v380H0z"],
  ]);
}

function valley() {
  const hairpins = "M-20 700 330 640c60-12 50-34-6-36l-170-8c-50-4-46-22 0-28l230-26c40-6 36-20 4-22l-70-4";
  const woods = [
    [30, 600],
    [62, 590],
    [95, 606],
    [20, 650],
    [60, 655],
    [470, 580],
    [505, 570],
    [440, 610],
    [540, 590],
    [225, 545],
  ];
  return [
    put(PEAKS[1], 1130, 570, 1.9),
    put(PEAKS[0], 590, 590, 1.6),
    put(PEAKS[3], 330, 590, 1.15),
    shapes([
      ["#7fa569", "M0 580Q170 530 330 505T700 560 1200 470V800H0z"],
      ["#9dba6b", "M0 640Q250 560 480 590T1200 540V800H0z"],
      [CREAM, hairpins, 11],
    ]),
    put(CHURCH, 150, 650, 0.55),
    put(CHALETS[0], 215, 645, 0.55),
    woods.map(([x, y], n) => put(FIRS[n % 2], x, y, 0.85)),
  ];
}

function race() {
  const crowd = Array.from({ length: 7 }, (_, n) =>
    put(SPECTATORS[(n * 5) % SPECTATORS.length], 1060 + n * 29, 642 + (n % 2) * 6, 3.3),
  );
  return svg(
    "g",
    { transform: `rotate(${GRADIENT} 600 700)` },
    shapes([["#4d8048", rect(-100, 636, 1500, 400)]]),
    crowd,
    shapes([
      ["#d9cdb2", rect(-100, 655, 1500, 112)],
      [CREAM, rect(-100, 652, 1500, 7) + rect(-100, 762, 1500, 13)],
      [RED, repeat(15, (n) => rect(n * 100 - 100, 762, 50, 13))],
      [CREAM, repeat(10, (n) => rect(n * 150 - 80, 708, 70, 5))],
      [INK, rect(-100, 775, 1500, 4)],
      ["#2e5f4b", rect(-100, 779, 1500, 200)],
    ]),
    svg("g", { transform: "translate(90 700) scale(2.1)" }, teamCar(0)),
    rider({ seat: 2 }, 300, 684, 2.4),
    rider({ seat: 3, jersey: "green" }, 385, 722, 2.8),
    rider({ seat: 1, jersey: "polka_dot" }, 575, 700, 3.5),
    rider({ seat: 0, jersey: "yellow" }, 850, 745, 6.2),
    Array.from({ length: 9 }, (_, n) => put(FLOWERS[n % 2], 480 + n * 88, 822 + ((n * 17) % 40), 2.2)),
  );
}

/** An illustration that covers its box. The sky at the top left is left clear for a title. */
export function poster() {
  const attributes = { viewBox: "0 0 1200 800", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };
  return svg("svg", attributes, sky(), valley(), race());
}
