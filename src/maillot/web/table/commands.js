/** Commands to a table. Their effects come back on its socket, so callers need not read the answers. */
import { post, request } from "../lib/api.js";
import { confirmDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { whileBusy } from "../lib/failure.js";
import { navigate } from "../lib/router.js";

/** @import { Answer, Body, Route } from "../lib/routes.js" */
/** @import { Schemas, Table } from "../types.js" */

/**
 * @template {string} Path
 * @typedef {`/api/tables/${string}/${Path}`} AtTable
 */

/**
 * @template {string} Path
 * @param {Table} table
 * @param {Route<"post", AtTable<Path>, Path>} path
 * @param {Body<"post", AtTable<Path>>} [body]
 * @returns {Promise<Answer<"post", AtTable<Path>>>}
 */
export async function command(table, path, body) {
  return (await request("POST", `/api/tables/${table.id}/${path}`, body ?? {})).json();
}

/**
 * A button that sends one command, after asking if it has a question.
 * @template {string} Path
 * @param {Table} table
 * @param {string} label
 * @param {Route<"post", AtTable<Path>, Path>} path
 * @param {{body?: Body<"post", AtTable<Path>>, look?: string, question?: string}} [options]
 */
export function commandButton(table, label, path, { body, look = "small", question } = {}) {
  const onclick = whileBusy(async () => {
    if (!question || (await confirmDialog(label, question, label))) await command(table, path, body);
  });
  return h("button", { type: "button", class: look, "data-key": path, onclick }, label);
}

/** Makes a table and goes to it. @param {Schemas["NewTable"]} wanted */
export async function openTable(wanted) {
  goTo(await post("/api/tables", wanted));
}

/** Goes to the table's rematch, which the first player to ask creates. @param {Table} table */
export async function openRematch(table) {
  const isSpectator = table.mine.length === 0 && !table.host;
  goTo(isSpectator && table.rematch ? { id: table.rematch } : await command(table, "rematch"));
}

/** @param {{id: string}} table */
function goTo({ id }) {
  navigate(`/table/${id}`);
}
