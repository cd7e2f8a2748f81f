/** Inputs that edit the draft as they are typed in, each with room for its own fault. */

import { field, NAME_LIMIT } from "../lib/controls.js";
import { h, uniqueId } from "../lib/dom.js";
import { locale } from "../lib/i18n.js";

/** @import { Fault } from "../lib/api.js" */

/** @param {Fault} fault */
export const causeOf = ({ cause }) => `${cause.slice(0, 1).toLocaleUpperCase(locale)}${cause.slice(1)}.`;

/**
 * A field, followed by the fault at `place` whenever there is one.
 * @param {string} place such as "road[2].summit"
 * @param {HTMLElement} labelled
 */
export function faultable(place, labelled) {
  labelled.dataset.place = place;
  labelled.append(h("small", { class: "field-fault", id: uniqueId("fault"), hidden: true }));
  return labelled;
}

/**
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 */
export function showFaults(form, faults) {
  for (const labelled of form.querySelectorAll("[data-place]")) {
    const fault = faults.find(({ place }) => place === labelled.getAttribute("data-place"));
    const [note, control] = [labelled.querySelector(".field-fault"), labelled.querySelector("input, select")];
    if (!note || !control) continue;
    note.textContent = fault ? causeOf(fault) : "";
    note.toggleAttribute("hidden", !fault);
    control.ariaInvalid = fault ? "true" : null;
    const remarks = [...labelled.querySelectorAll("small")].map(({ id }) => id);
    control.setAttribute("aria-describedby", remarks.join(" "));
  }
}

/**
 * @param {{place: string, label: string, value: unknown, help?: string, limit?: number}} what
 * @param {(text: string) => unknown} onInput
 */
export function textField({ place, label, value, help, limit = NAME_LIMIT }, onInput) {
  const input = h("input", { type: "text", value: value ?? "", maxlength: limit, "data-key": label });
  input.addEventListener("input", () => onInput(input.value));
  return faultable(place, field(label, input, help));
}

/**
 * @param {{place: string, label: string, value: unknown, help?: string}} what
 * @param {(number: number | undefined) => unknown} onInput undefined while it is empty
 */
export function numberField({ place, label, value, help }, onInput) {
  const input = h("input", { type: "number", inputmode: "numeric", value: value ?? "", "data-key": label });
  input.addEventListener("input", () => onInput(input.value ? input.valueAsNumber : undefined));
  return faultable(place, field(label, input, help));
}

/**
 * A small button with a picture of a word.
 * @param {string} sign
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{disabled?: boolean, key?: string}} [options]
 */
export function signButton(sign, label, onclick, { disabled = false, key = label } = {}) {
  const attributes = { "aria-label": label, title: label, "data-key": key, disabled, onclick };
  return h("button", { type: "button", class: "small", ...attributes }, sign);
}
