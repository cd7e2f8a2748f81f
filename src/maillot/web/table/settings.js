/** A table's move clock and hints, which its host may change. */
import { checkbox, field, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { duration } from "../lib/format.js";
import { locale, t } from "../lib/i18n.js";
import { command } from "./commands.js";

export const HINTS_HELP = t("A hint shows each choice's chance of winning.");

const CLOCKS = [null, 15, 30, 60, 300, 3600, 86_400, 259_200];
const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60 });

/** "3 days", in the largest unit that divides it. @param {number | null} clock seconds */
function clockLabel(clock) {
  if (clock === null) return t("No clock");
  const [unit, seconds] = UNITS.find(([, seconds]) => clock % seconds === 0) ?? ["second", 1];
  return (clock / seconds).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** In days or hours while there are a few of them left. @param {number} seconds */
export function timeLeft(seconds) {
  const [unit, length] = UNITS.slice(0, 2).find(([, length]) => seconds >= 2 * length) ?? [];
  if (!length) return duration(seconds);
  return Math.round(seconds / length).toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * @param {number | null} clock seconds for a move
 * @param {(clock: number | null) => unknown} onChange
 */
export function clockField(clock, onChange) {
  const clocks = [...new Set([...CLOCKS, clock])];
  const choices = clocks.map((seconds) => ({ value: `${seconds ?? ""}`, label: clockLabel(seconds) }));
  const list = select(choices, `${clock ?? ""}`, (value) => onChange(Number(value) || null), {
    "data-key": "clock",
  });
  return field(t("Move clock"), list, t("When it runs out, a bot makes that one move."));
}

/** Controls for the host, and a plain statement for everybody else. @param {import("../types.js").Table} table */
export function tableSettings(table) {
  if (!table.host) {
    const clock = table.clock
      ? t("Move clock: {time}.", { time: clockLabel(table.clock) })
      : t("There is no move clock.");
    return h("p", null, clock, " ", table.hints ? t("Hints are allowed.") : t("Hints are off."));
  }
  const change = (/** @type {import("../types.js").Schemas["Settings"]} */ settings) =>
    attempt(() => command(table, "settings", settings));
  return h(
    "div",
    { class: "grid", style: { "--column": "14rem" } },
    table.online && clockField(table.clock, (clock) => change({ clock })),
    checkbox(t("Allow hints"), table.hints, (hints) => change({ hints }), HINTS_HELP),
  );
}
