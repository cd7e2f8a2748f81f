/** A box for a small whole number, which brings up a phone's number keys. */
import { h } from "../lib/dom.js";

/**
 * @param {string} label
 * @param {number | null | undefined} value
 * @param {(value: number | null) => unknown} onInput null when the box is emptied
 */
export function numberBox(label, value, onInput) {
  const input = h("input", {
    type: "text",
    class: "score-number",
    inputmode: "numeric",
    maxlength: 3,
    autocomplete: "off",
    "aria-label": label,
    "data-key": label,
    value: value ?? "",
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("input", () => {
    input.value = input.value.replaceAll(/\D/g, "");
    onInput(input.value ? Number(input.value) : null);
  });
  return input;
}
