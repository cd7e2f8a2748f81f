/** The form for a whole rule set, generated from the server's description of it. */

import { fill, h, uniqueId } from "../lib/dom.js";
import { t, tNodes } from "../lib/i18n.js";
import { offerUndo } from "../lib/toast.js";
import { inputFor, shown, typed } from "./inputs.js";
import { gridTable, rowsTable } from "./tables.js";

/** @import { Field, Table } from "./inputs.js" */
/** @typedef {import("../types.js").Schemas["RuleFault"]} Fault */

export class RuleForm {
  element = h("div", { class: "rule-form stack" });
  /** @type {(() => void)[]} */
  #markers = [];
  /** @type {Field[]} */
  #fields = [];
  #game;
  #onEdit;

  /**
   * @param {import("../lib/catalogue.js").Game} game
   * @param {() => void} onEdit
   */
  constructor(game, onEdit) {
    this.#game = game;
    this.#onEdit = () => {
      for (const mark of this.#markers) mark();
      onEdit();
    };
  }

  /**
   * Draws the form, which from then on edits `rules` in place.
   * @param {Field[]} fields
   * @param {Table} rules
   */
  show(fields, rules) {
    this.#fields = fields;
    this.#markers = [];
    fill(
      this.element,
      fields.map((field) => this.#panel(field, rules)),
    );
    for (const mark of this.#markers) mark();
  }

  /**
   * Puts each fault beside the control that it concerns.
   * @param {Fault[]} faults
   * @returns {(HTMLElement | null)[]} for each fault, the part of the form where it lies
   */
  showFaults(faults) {
    for (const note of this.element.querySelectorAll(".rule-fault")) note.remove();
    for (const control of this.element.querySelectorAll("[aria-invalid]")) {
      control.removeAttribute("aria-invalid");
      control.removeAttribute("aria-describedby");
    }
    return faults.map(({ place, cause }) => {
      const part = this.#partAt(place);
      const note = h(
        "p",
        { class: "rule-fault", id: uniqueId("fault") },
        part?.closest("tr") ? t("{place}: {cause}", { place: nameOf(part), cause }) : cause,
      );
      part?.closest(".field, .rule-table, .panel")?.append(note);
      if (part?.matches("input, select")) {
        part.ariaInvalid = "true";
        part.setAttribute("aria-describedby", note.id);
      }
      return part;
    });
  }

  /** The control for a place, or else whatever holds it. @param {string} place */
  #partAt(place) {
    for (let at = place; at; at = at.slice(0, Math.max(at.lastIndexOf("."), at.lastIndexOf("["), 0))) {
      const parts = this.element.querySelectorAll(`[data-place="${CSS.escape(at)}"]`);
      if (parts.length) return /** @type {HTMLElement} */ (parts[parts.length - 1]);
    }
    return null;
  }

  /** @param {Field} field @param {Table} rules */
  #panel(field, rules) {
    /** @param {unknown} value */
    const put = (value) => {
      rules[field.key] = value;
      this.show(this.#fields, rules);
      this.element.querySelector(`[data-place="${field.key}"]`)?.querySelector("input")?.focus();
      this.#onEdit();
    };
    const restore = () => {
      const own = rules[field.key];
      put(structuredClone(field.default));
      offerUndo(t("“{section}” is back at its default.", { section: field.label }), () => put(own));
    };
    const label = t("Restore the default for {section}", { section: field.label });
    const reset = h(
      "button",
      { type: "button", class: "small", "aria-label": label, onclick: restore },
      t("Restore"),
    );
    const changed = h("span", { class: "row" }, h("span", { class: "tag yellow" }, t("Changed")), reset);
    this.#markers.push(() => {
      changed.hidden = isSame(rules[field.key], field.default);
    });
    const table = /** @type {Table} */ (rules[field.key]);
    return h(
      "section",
      { class: "panel stack", "data-place": field.key, "data-name": field.label },
      h(
        "div",
        { class: "row spread rule-heading" },
        h("h2", null, field.label, " ", this.#link(field)),
        changed,
      ),
      field.help && h("p", { class: "muted" }, field.help),
      field.fields
        ? h(
            "div",
            { class: "rule-fields" },
            field.fields.map((inner) => this.#part(inner, table, `${field.key}.${inner.key}`)),
          )
        : this.#part(field, rules, field.key),
    );
  }

  /** @param {Field} field @param {Table} table @param {string} place */
  #part(field, table, place) {
    const isNested = place !== field.key;
    if (field.columns) {
      const value = table[field.key];
      return h(
        "div",
        { class: "rule-table stack", "data-place": place, "data-name": field.label },
        isNested && h("h3", null, field.label, " ", this.#link(field)),
        Array.isArray(value)
          ? rowsTable(field, value, place, this.#onEdit)
          : gridTable(field, /** @type {Record<string, Table>} */ (value), place, this.#onEdit),
      );
    }
    const input = inputFor(field, table, place, this.#onEdit);
    input.id = uniqueId("rule");
    input.dataset.name = field.label;
    const usual = h("small", null, tNodes("Default: {value}", { value: shown(field) }));
    this.#markers.push(() => {
      usual.hidden = isSame(table[field.key], field.default);
      input.classList.toggle("rule-changed", !usual.hidden);
    });
    const label = h("label", { for: input.id }, field.label);
    return h(
      "div",
      { class: ["field", `rule-field-${field.type}`] },
      h("div", { class: !isNested && "visually-hidden" }, label, " ", isNested && this.#link(field)),
      input,
      usual,
    );
  }

  /** @param {Field} field */
  #link(field) {
    const link = { class: "rule-id", href: `/rules/${this.#game.id}?draft#${field.rule}`, target: "_blank" };
    return field.rule && h("a", { ...link, "aria-label": t("Rule {id}", { id: field.rule }) }, field.rule);
  }
}

/** What a person would call a part of the form. @param {HTMLElement} part */
export const nameOf = (part) => part.dataset.name ?? part.ariaLabel ?? "";

/**
 * Whether two values would be typed alike: a number stays text from when it is edited.
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (!(one instanceof Object && other instanceof Object)) return typed(one) === typed(other);
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}
