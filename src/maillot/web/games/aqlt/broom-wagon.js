/** The broom wagon: its figure, its place on the road and its line over the board. */
import { GOLD, INK, RED, SKIN, SLATE, STEEL, WOOD } from "../../board/art/palette.js";
import { oval, rect, repeat, shapes } from "../../board/art/picture.js";
import { WINDOW, wheels } from "../../board/art/vehicles.js";
import { svg } from "../../lib/dom.js";
import { t, tn } from "../../lib/i18n.js";
import { fact } from "../../race/panels/facts.js";

/** @type {import("../game.js").OnTheBoard["cars"]} */
export function wagonOnTheRoad({ broom }, { tail }) {
  if (typeof broom !== "number") return [];
  return [{ name: "broom", distance: Math.min(broom - 0.8, tail - 1.3), figure }];
}

/** @param {import("../../types.js").View} view */
export function wagonFact({ broom, riders }) {
  const spaces = riders.filter(({ status }) => status === "riding").map(({ space }) => space);
  if (!broom || spaces.length === 0) return null;
  return fact(t("Broom wagon"), tn("{n} space behind", "{n} spaces behind", Math.min(...spaces) - broom));
}

function figure() {
  const body = "M-44-7v-36q0-4 4-4h62q4 0 6 4l6 16 10 4v16z";
  return svg(
    "g",
    null,
    shapes([
      [WOOD, "M-30-46-38-66", 2.6],
      [GOLD, "M-34-64l-2-17-16 7 11 13z"],
      [RED, "M-34.5-65l-7 3", 2],
      [STEEL, body],
      [SLATE, repeat(6, (rib) => `M-42 ${-12 - rib * 4}H8`), 0.8],
      [RED, rect(-43, -44, 52, 7)],
      [INK, `${body}M10-46v38`, 1.2],
      [WINDOW, "M13-42h10l6 14H13z"],
      [SKIN, oval(19, -32, 3.4)],
      [GOLD, oval(41, -25, 2.6)],
      ...wheels(),
    ]),
  );
}
