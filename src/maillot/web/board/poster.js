/** The poster on the home page: the yellow jersey attacks on a mountain road. */
import { svg } from "../lib/dom.js";
import "./art.js";
import { CHALETS, CHURCH } from "./art/buildings.js";
import { champion } from "./art/champion.js";
import { SPECTATORS } from "./art/crowd.js";
import { FIRS, FLOWERS, PEAKS } from "./art/nature.js";
import { CREAM, INK, RED } from "./art/palette.js";
import { oval, rect, repeat, shapes } from "./art/picture.js";
import { teamCar } from "./art/vehicles.js";

/** @import { Sprite } from "./art/picture.js" */

const SUN = { x: 860, y: 470 };
/** The near road climbs by this many degrees. */
const GRADIENT = -9;

/** @type {(figure: SVGElement, x: number, y: number, scale: number) => SVGElement} */
const place = (figure, x, y, scale) =>
  svg("g", { transform: `translate(${x} ${y}) scale(${scale})` }, figure);

/** @type {(sprite: Sprite, x: number, y: number, scale: number) => SVGElement} */
const put = ({ picture }, x, y, scale) => place(svg("g", null, shapes(picture)), x, y, scale);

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
    ["#f3c983", oval(SUN.x, SUN.y, 225)],
    ["#e2603f", oval(SUN.x, SUN.y, 190)],
    ["#b7c3c9", "M0 540 70 480l60 36 90-66 80 70 120-40 200 110 400-20 90-130 90 60v300H0z"],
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
    put(PEAKS[1], 1170, 560, 1.45),
    put(PEAKS[3], 400, 570, 0.8),
    put(PEAKS[0], 590, 590, 1.05),
    shapes([
      ["#7fa569", "M0 580Q170 530 330 505T700 540Q950 560 1200 470V800H0z"],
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
    put(SPECTATORS[(n * 5) % SPECTATORS.length], 1080 + n * 25, 644 + (n % 2) * 6, 2.9),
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
    place(teamCar(0), 100, 682, 1.55),
    place(champion(2), 255, 678, 0.25),
    place(champion(3, "green"), 345, 706, 0.31),
    place(champion(0, "polka_dot"), 525, 694, 0.42),
    place(champion(1, "yellow"), 850, 748, 0.8),
    Array.from({ length: 9 }, (_, n) => put(FLOWERS[n % 2], 480 + n * 88, 822 + ((n * 17) % 40), 2.2)),
  );
}

/** An illustration that covers its box. The sky at the top left is left clear for a title. */
export function poster() {
  const attributes = { viewBox: "0 0 1200 800", preserveAspectRatio: "xMidYMax slice", "aria-hidden": true };
  return svg("svg", attributes, sky(), valley(), race());
}
