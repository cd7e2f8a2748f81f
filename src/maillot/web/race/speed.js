/** How fast the riders move: one button, whose setting the browser remembers. */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";

/** @type {{factor: number, label: string, shown?: string}[]} */
const SPEEDS = [
  { factor: 1, label: "1×" },
  { factor: 2, label: "2×" },
  { factor: 4, label: "4×" },
  { factor: Infinity, label: "Max", shown: t("Max") },
  { factor: 0.5, label: "½×" },
];

function chosen() {
  const label = load("speed", "");
  return SPEEDS.find((speed) => speed.label === label) ?? SPEEDS[0];
}

export const speed = () => chosen().factor;

export function speedButton() {
  const value = h("span", null, chosen().shown ?? chosen().label);
  const onclick = () => {
    const { label, shown = label } = SPEEDS[(SPEEDS.indexOf(chosen()) + 1) % SPEEDS.length];
    save("speed", label);
    value.textContent = shown;
  };
  return h(
    "button",
    { type: "button", class: "small race-speed", "aria-keyshortcuts": "V", "data-repeats": true, onclick },
    h("span", { class: "race-wide" }, t("Speed"), " "),
    value,
  );
}
