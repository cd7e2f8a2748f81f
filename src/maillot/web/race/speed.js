/** How fast the riders move: one button, whose setting the browser remembers. */
import { h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";

const SPEEDS = [
  { factor: 1, label: "1×" },
  { factor: 2, label: "2×" },
  { factor: 4, label: "4×" },
  { factor: Infinity, label: "Max" },
  { factor: 0.5, label: "½×" },
];

function chosen() {
  const label = load("speed", "");
  return SPEEDS.find((speed) => speed.label === label) ?? SPEEDS[0];
}

export const speed = () => chosen().factor;

export function speedButton() {
  const value = h("span", null, chosen().label);
  const onclick = () => {
    const { label } = SPEEDS[(SPEEDS.indexOf(chosen()) + 1) % SPEEDS.length];
    save("speed", label);
    value.textContent = label;
  };
  return h(
    "button",
    { type: "button", class: "small race-speed", "aria-keyshortcuts": "V", onclick },
    h("span", { class: "race-wide" }, "Speed "),
    value,
  );
}
