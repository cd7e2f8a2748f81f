/** Finds what the client knows of a game. The server answers with plain.js for one that has no folder here. */
import plain from "./plain.js";

/** @type {Map<string, import("./game.js").Game>} */
const loaded = new Map();

/** @param {string} id */
export async function loadGame(id) {
  if (!loaded.has(id)) loaded.set(id, (await import(`./${id}/index.js`)).default);
  return gameOf(id);
}

/** A game that has been loaded; until then, the plain one. @param {string} id */
export function gameOf(id) {
  return loaded.get(id) ?? plain;
}
