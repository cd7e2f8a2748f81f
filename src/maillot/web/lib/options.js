/** The controls for how a game is played: its options, as the catalogue describes them, and its rule set. */
import { checkbox, field, segmented, select } from "./controls.js";
import { sentence } from "./format.js";
import { libraryItems } from "./library.js";

/** @import { Game, Setting } from "./catalogue.js" */

/**
 * @param {Game} game
 * @param {Record<string, Setting>} values those that differ from the default
 * @param {(name: string, value: Setting) => unknown} onChange
 * @param {{bib: number, name: string}[]} [riders] for the options that name a rider, which are left out without
 */
export function optionFields(game, values, onChange, riders) {
  return game.options.map(({ name, label, help, choices, default: usual }) => {
    const value = values[name] ?? usual;
    if (typeof value === "boolean") return checkbox(label, value, (checked) => onChange(name, checked), help);
    if (choices.length > 0) {
      const buttons = choices.map((choice, index) => ({ value: `${index}`, label: sentence(`${choice}`) }));
      const choose = (/** @type {string} */ index) => onChange(name, choices[Number(index)]);
      return segmented(label, buttons, `${choices.indexOf(value)}`, choose, help);
    }
    if (!riders) return null;
    const bibs = riders.map((rider) => ({ value: `${rider.bib}`, label: `${rider.bib} ${rider.name}` }));
    const list = select([{ value: "0", label: "Nobody" }, ...bibs], `${value}`, (bib) =>
      onChange(name, Number(bib)),
    );
    return field(label, list, help);
  });
}

/**
 * Left out while the library has no rule set for this game.
 * @param {Game} game
 * @param {string} chosen a rule set's id, or "" for the standard rules
 * @param {(id: string) => unknown} onChange
 */
export function ruleSetField(game, chosen, onChange) {
  const own = libraryItems("rules", game.id).map(({ id, name }) => ({ value: id, label: name }));
  const sets = [{ value: "", label: "Standard rules" }, ...own];
  return own.length > 0 && field("Rule set", select(sets, chosen, onChange));
}
