/** Commands to a table. Their effects come back on its socket, so callers need not read the answers. */
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { sentence } from "../lib/format.js";
import { navigate } from "../lib/router.js";

/** @import { Table } from "../types.js" */

/**
 * @template Answer
 * @param {Table} table
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
export function command(table, path, body) {
  return post(`/api/tables/${table.id}/${path}`, body);
}

/**
 * A button that sends one command.
 * @param {Table} table
 * @param {string} label
 * @param {string} path
 * @param {{body?: object, look?: string}} [options]
 */
export function commandButton(table, label, path, { body, look = "small" } = {}) {
  const onclick = whileBusy(() => command(table, path, body));
  return h("button", { type: "button", class: look, "data-key": path, onclick }, label);
}

/** Makes a table and goes to it. @param {object} request */
export async function openTable(request) {
  goTo(await post("/api/tables", request));
}

/** Goes to the table's rematch, which the first player to ask creates. @param {Table} table */
export async function openRematch(table) {
  goTo(table.rematch ? { id: table.rematch } : await command(table, "rematch"));
}

/** @param {{id: string}} table */
function goTo({ id }) {
  navigate(`/table/${id}`);
}

/** @param {string} name */
export const botLabel = (name) => `${sentence(name)} bot`;

/** @param {{name: string}[]} bots */
export function botChoices(bots) {
  return bots.map(({ name }) => ({ value: name, label: botLabel(name) }));
}
