/** Labelled form controls and tabs, so that every page builds them the same way. */
import { fill, h, uniqueId } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {{value: string, label: Child}} Choice */

export const NAME_LIMIT = 60;

/**
 * A control under its label, with optional help.
 * @param {Child} label
 * @param {HTMLElement} control
 * @param {string} [help]
 */
export function field(label, control, help) {
  control.id ||= uniqueId("field");
  return h(
    "div",
    { class: "field" },
    h("label", { for: control.id }, label),
    control,
    helpFor(control, help),
  );
}

/**
 * @param {HTMLElement} control
 * @param {string} [help]
 */
function helpFor(control, help) {
  if (!help) return null;
  const id = uniqueId("help");
  control.setAttribute("aria-describedby", id);
  return h("small", { id }, help);
}

/**
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function select(choices, value, onChange, attributes) {
  const options = choices.map((choice) => h("option", { value: choice.value }, choice.label));
  const control = h("select", { ...attributes, value }, options);
  control.addEventListener("change", () => onChange(control.value));
  return control;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [help]
 */
export function checkbox(label, checked, onChange, help) {
  const input = h("input", { type: "checkbox", checked, "data-key": label });
  input.addEventListener("change", () => onChange(input.checked));
  return h("div", { class: "field" }, h("label", { class: "check" }, input, label), helpFor(input, help));
}

/**
 * A row of joined buttons, of which one is chosen.
 * @param {string} legend
 * @param {Choice[]} choices
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 * @param {string} [help]
 */
export function segmented(legend, choices, value, onChange, help) {
  const name = uniqueId("choice");
  const buttons = choices.map((choice) =>
    h(
      "label",
      null,
      h("input", {
        type: "radio",
        name,
        checked: choice.value === value,
        "data-key": `${legend}:${choice.value}`,
        onchange: () => onChange(choice.value),
      }),
      choice.label,
    ),
  );
  const group = h("fieldset", { class: "field" });
  fill(group, h("legend", null, legend), h("div", { class: "segmented" }, buttons), helpFor(group, help));
  return group;
}

/**
 * Tabs over one panel, which is drawn when its tab is chosen. The arrow keys move between them.
 * @param {string} label
 * @param {{id: string, label: Child, draw: () => Child}[]} pages
 * @param {{chosen?: string, onChoose?: (id: string) => unknown}} [options]
 */
export function tabs(label, pages, { chosen, onChoose } = {}) {
  const panel = h("div", { role: "tabpanel", id: uniqueId("panel"), tabindex: 0 });
  const buttons = pages.map((page, index) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: uniqueId("tab"),
        "aria-controls": panel.id,
        "data-key": `${label}:${page.id}`,
        onclick: () => {
          show(index);
          onChoose?.(page.id);
        },
        onkeydown: (event) => {
          const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
          if (next === undefined) return;
          event.preventDefault();
          event.stopPropagation();
          const tab = buttons.at(next % buttons.length);
          tab?.focus();
          tab?.click();
        },
      },
      page.label,
    ),
  );
  /** @param {number} shown */
  function show(shown) {
    for (const [index, button] of buttons.entries()) {
      button.ariaSelected = String(index === shown);
      button.tabIndex = index === shown ? 0 : -1;
    }
    panel.setAttribute("aria-labelledby", buttons[shown].id);
    fill(panel, pages[shown].draw());
  }
  const first = pages.findIndex((page) => page.id === chosen);
  show(Math.max(0, first));
  return h("div", { class: "tabs" }, h("div", { role: "tablist", "aria-label": label }, buttons), panel);
}
