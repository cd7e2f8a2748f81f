/** The cars behind the race: a convoy on the road, and one escort in a time trial. */
import { CREAM, INK } from "../../board/art/palette.js";
import { rect } from "../../board/art/picture.js";
import { saloon, teamCar } from "../../board/art/vehicles.js";
import { t } from "../../lib/i18n.js";

/** The fields that a car takes up. */
const CAR = 1.7;

function neutralCar() {
  return saloon(CREAM, [
    [INK, rect(-14, -8, 28, 16)],
    [CREAM, "M-8 0H5M9.5-2.5a3.3 3.3 0 1 0 0 5", 2.4],
  ]);
}

/** @param {number} seat */
const carOf = (seat) => ({ name: `${seat}`, figure: () => teamCar(seat) });

/** @type {import("../game.js").OnTheBoard["cars"]} */
export function cars({ trial, teams }, { riders, tail }) {
  if (trial) {
    const escorted = riders.find(({ rider }) => rider.status === "riding" && rider.space > 0);
    return escorted ? [{ ...carOf(escorted.rider.seat), distance: escorted.goal.distance - CAR }] : [];
  }
  const convoy = [{ name: "neutral", figure: neutralCar }, ...teams.map((_, seat) => carOf(seat))];
  return convoy.map((car, place) => ({ ...car, distance: tail - (place + 1) * CAR }));
}

/** @type {import("../game.js").InThePanels["handColumn"]} */
export function freeCars({ view }) {
  if (!view.cars?.length) return null;
  const counts = view.cars.map(({ team_busy, neutral_busy }) => Number(!team_busy) + Number(!neutral_busy));
  return { title: t("Free cars"), counts };
}
