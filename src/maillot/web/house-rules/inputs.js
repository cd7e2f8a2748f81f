/** The control for one value of a rule set. What is typed goes to the server as it is, to be judged there. */
import { select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { sentence } from "../lib/format.js";

/** @typedef {Record<string, unknown>} Table */

/**
 * A part of the rule set, as the server describes it.
 * @typedef {object} Field
 * @property {string} key
 * @property {"flag" | "number" | "text" | "numbers" | "words" | "group" | "rows" | "grid"} type
 * @property {string} label
 * @property {unknown} default
 * @property {string} [help]
 * @property {string} [rule]
 * @property {string[]} [choices]
 * @property {boolean} [optional] A column that a row may leave out.
 * @property {Field[]} [fields]
 * @property {Field[]} [columns]
 */

/** A value as it is typed. @param {unknown} value */
export const typed = (value) => (Array.isArray(value) ? value.join(", ") : String(value ?? ""));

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
    const choices = field.choices.map((choice) => ({ value: choice, label: sentence(choice) }));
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
