/** A table's move clock and hints, which its host may change. */
import { checkbox, field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { duration } from "../lib/format.js";
import { command } from "./commands.js";

export const HINTS_HELP = "A hint shows each choice's chance of winning.";

/** @type {Map<number | null, string>} */
const CLOCKS = new Map([
  [null, "No clock"],
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [3600, "1 hour"],
  [86_400, "1 day"],
  [259_200, "3 days"],
]);

/** @param {number | null} clock */
const clockLabel = (clock) => CLOCKS.get(clock) ?? duration(Number(clock));

/**
 * @param {number | null} clock seconds for a move
 * @param {(clock: number | null) => unknown} onChange
 */
export function clockField(clock, onChange) {
  const clocks = [...new Set([...CLOCKS.keys(), clock])];
  const choices = clocks.map((seconds) => ({ value: `${seconds ?? ""}`, label: clockLabel(seconds) }));
  const list = select(choices, `${clock ?? ""}`, (value) => onChange(Number(value) || null), {
    "data-key": "clock",
  });
  return field("Move clock", list, "When it runs out, a bot makes that one move.");
}

/** Controls for the host, and a plain statement for everybody else. @param {import("../types.js").Table} table */
export function tableSettings(table) {
  if (!table.host) {
    const clock = table.clock ? `Move clock: ${clockLabel(table.clock)}.` : "There is no move clock.";
    return h("p", null, `${clock} Hints are ${table.hints ? "allowed" : "off"}.`);
  }
  const change = (/** @type {object} */ settings) => attempt(() => command(table, "settings", settings));
  return h(
    "div",
    { class: "grid", style: { "--column": "14rem" } },
    table.online && clockField(table.clock, (clock) => change({ clock })),
    checkbox("Allow hints", table.hints, (hints) => change({ hints }), HINTS_HELP),
  );
}
