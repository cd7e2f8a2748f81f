/** The drawings that pages use: riders, jerseys, badges, cards and the die. All are sized in em. */
import { loadStyles } from "../lib/dom.js";

export { cardBack, die, playingCard } from "./art/cards.js";
export { cyclist } from "./art/cyclist.js";
export { JERSEY_NAMES, jersey, teamBadge, teamJersey, teamKit } from "./art/kits.js";
export { symbol } from "./art/symbols.js";

loadStyles(import.meta.resolve("./art.css"));
