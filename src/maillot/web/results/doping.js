/** The score keeper's way to the bulletin, until it loads the game itself. */
export { dopingControl } from "../games/etapa/doping.js";
