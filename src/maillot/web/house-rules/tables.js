/** The parts of a rule set that are edited as tables: decks, cards, terrains. */

import { h, refill } from "../lib/dom.js";
import { t, tn } from "../lib/i18n.js";
import { offerUndo } from "../lib/toast.js";
import { inputFor, wordFor } from "./inputs.js";

/** @import { Field, Table } from "./inputs.js" */

/**
 * @param {Field} field
 * @param {import("../lib/dom.js").Child} before header cells to the left of the columns
 * @param {HTMLElement} body
 * @param {import("../lib/dom.js").Child} [after]
 */
function frame(field, before, body, after) {
  const heads = (field.columns ?? []).map((column) => h("th", { scope: "col" }, column.label));
  const head = h("thead", null, h("tr", null, before, heads, after));
  return h(
    "div",
    { class: "scroll-x" },
    h("table", { class: "sheet", "aria-label": field.label }, head, body),
  );
}

/**
 * @param {Field} field
 * @param {Table} row
 * @param {string} place
 * @param {string} name what a screen reader calls the row
 * @param {() => void} onEdit
 */
function cells(field, row, place, name, onEdit) {
  return (field.columns ?? []).map((column) => {
    const input = inputFor(column, row, `${place}.${column.key}`, onEdit);
    input.ariaLabel = `${name}, ${column.label}`;
    return h("td", null, input);
  });
}

/**
 * A table with fixed, named rows.
 * @param {Field} field
 * @param {Record<string, Table>} rows
 * @param {string} place
 * @param {() => void} onEdit
 */
export function gridTable(field, rows, place, onEdit) {
  const lines = Object.entries(rows).map(([key, row]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, wordFor(field, key)),
      cells(field, row, `${place}.${key}`, `${field.label}, ${wordFor(field, key)}`, onEdit),
    ),
  );
  return frame(
    field,
    h("th", null, h("span", { class: "visually-hidden" }, field.label)),
    h("tbody", null, lines),
  );
}

/**
 * A table whose rows can be added and removed.
 * @param {Field} field
 * @param {Table[]} rows
 * @param {string} place
 * @param {() => void} onEdit
 */
export function rowsTable(field, rows, place, onEdit) {
  const body = h("tbody");
  const total = h("span", { class: "muted" });
  const add = h(
    "button",
    { type: "button", class: "small", "aria-label": t("Add a row to {table}", { table: field.label }) },
    t("Add a row"),
  );

  function count() {
    if (!field.columns?.some((column) => column.key === "count")) return;
    const cards = rows.reduce((sum, row) => sum + (Number(row.count) || 0), 0);
    total.textContent = tn("{n} card in all", "{n} cards in all", cards);
  }
  function edited() {
    count();
    onEdit();
  }
  /** @param {Table} row @param {number} index */
  function line(row, index) {
    const name = t("{table}, row {number}", { table: field.label, number: index + 1 });
    const remove = () => {
      rows.splice(index, 1);
      draw();
      if (index === rows.length) add.focus();
      edited();
      offerUndo(t("Removed: {name}.", { name }), () => {
        rows.splice(index, 0, row);
        draw();
        edited();
      });
    };
    const button = { type: "button", class: "small quiet", "data-key": `remove ${index}`, onclick: remove };
    return h(
      "tr",
      { "data-place": `${place}[${index}]`, "data-name": name },
      cells(field, row, `${place}[${index}]`, name, edited),
      h("td", null, h("button", { ...button, "aria-label": t("Remove {name}", { name }) }, "✕")),
    );
  }
  function draw() {
    refill(body, rows.map(line));
  }

  add.addEventListener("click", () => {
    const required = (field.columns ?? []).filter((column) => !column.optional);
    const blank = Object.fromEntries(required.map((column) => [column.key, column.default]));
    rows.push(structuredClone(rows.at(-1) ?? blank));
    draw();
    body.lastElementChild?.querySelector("input")?.select();
    edited();
  });
  draw();
  count();
  const last = h("th", null, h("span", { class: "visually-hidden" }, t("Remove")));
  return [frame(field, null, body, last), h("div", { class: "row spread" }, add, total)];
}
