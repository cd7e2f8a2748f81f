/** The control for one value of a rule set. What is typed goes to the server as it is, to be judged there. */

import { select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { tc } from "../lib/i18n.js";

/** @typedef {Record<string, unknown>} Table */

/** @typedef {import("../types.js").Schemas["FormField"] & {words?: Record<string, string>}} Field */

/** A value as it is typed. @param {unknown} value */
export const typed = (value) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

/**
 * Gives every field, however deep, the names of the choices and rows.
 * @param {Field[]} fields
 * @param {Record<string, string>} words
 * @returns {Field[]}
 */
export function withWords(fields, words) {
  return fields.map((field) => ({
    ...field,
    words,
    fields: field.fields && withWords(field.fields, words),
    columns: field.columns && withWords(field.columns, words),
  }));
}

/**
 * What a player calls one of a field's choices, or one of its rows.
 * @param {Field} field
 * @param {string} id
 */
export const wordFor = (field, id) => field.words?.[id] ?? id;

/** A field's default, as its control shows it. @param {Field} field */
export function shown(field) {
  if (field.type === "flag") return field.default ? tc("switch", "on") : tc("switch", "off");
  return field.choices ? wordFor(field, typed(field.default)) : h("code", null, typed(field.default));
}

/**
 * A control that edits `table[field.key]` in place. Its `data-place` is where the server reports its faults.
 * @param {Field} field
 * @param {Table} table
 * @param {string} place
 * @param {() => void} onEdit
 * @returns {HTMLElement}
 */
export function inputFor(field, table, place, onEdit) {
  const attributes = { "data-place": place, "data-key": place, class: `rule-${field.type}` };
  /** @param {unknown} value */
  const write = (value) => {
    const unsaid = typed(value) === "" || value === field.default;
    if (field.optional && unsaid) delete table[field.key];
    else table[field.key] = value;
    onEdit();
  };
  const value = table[field.key];
  if (field.type === "flag") {
    const box = h("input", { ...attributes, type: "checkbox", checked: Boolean(value ?? field.default) });
    box.addEventListener("change", () => write(box.checked));
    return box;
  }
  if (field.choices) {
    const choices = field.choices.map((choice) => ({ value: choice, label: wordFor(field, choice) }));
    const unset = field.optional && !field.choices.includes(typed(field.default));
    if (unset) choices.unshift({ value: typed(field.default), label: "–" });
    return select(choices, typed(value ?? field.default), write, attributes);
  }
  const input = h("input", {
    ...attributes,
    type: field.type === "number" ? "number" : "text",
    value: typed(value),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const isList = field.type === "numbers" || field.type === "words";
  input.addEventListener("input", () => write(isList ? (input.value.match(/[^\s,;]+/g) ?? []) : input.value));
  return input;
}
