/** The controls for a game's options, built from the catalogue's description of them. */
import { checkbox, field, segmented, select } from "./controls.js";
import { sentence } from "./format.js";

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
