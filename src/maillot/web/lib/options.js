/** How a game is played: its edition, its options as the catalogue describes them, and its rule set. */
import { newestEdition } from "./catalogue.js";
import { checkbox, field, segmented, select } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./i18n.js";
import { libraryItems } from "./library.js";

/** @import { Game, GameOption, Setting } from "./catalogue.js" */
/** @typedef {Record<string, Setting>} Options */

/** The server takes a game that names no edition for the first, so a new one names it. @param {Game} game */
export const newGameOptions = (game) => ({ edition: newestEdition(game) });

/**
 * @param {Game} game
 * @param {string} id
 */
export const ruleSet = (game, id) => libraryItems("rules", game.id).find((item) => item.id === id);

/**
 * The `options` and `rules` of a request. A rule set brings its own edition.
 * @param {Game} game
 * @param {Options} options
 * @param {string} ruleSetId "" for the standard rules
 */
export function underRuleSet(game, options, ruleSetId) {
  const rules = ruleSet(game, ruleSetId)?.data;
  const edition = Number(rules?.edition ?? options.edition ?? newestEdition(game));
  return { options: /** @type {Options & {edition: number}} */ ({ ...options, edition }), rules };
}

/** @param {number} number */
export const editionName = (number) => t("Edition {number}", { number });

/**
 * Left out for a game with one edition.
 * @param {Game} game
 * @param {number} chosen
 * @param {(edition: number) => unknown} onChange
 * @param {string} [help]
 */
export function editionField(game, chosen, onChange, help) {
  const choices = game.editions.toReversed().map(({ number }) => ({
    value: `${number}`,
    label: editionName(number),
  }));
  const choose = (/** @type {string} */ edition) => onChange(Number(edition));
  return choices.length > 1 && segmented(t("Edition"), choices, `${chosen}`, choose, help);
}

/**
 * @param {Game} game
 * @param {Options} values those that differ from the default
 * @param {(name: string, value: Setting) => unknown} onChange
 * @param {{bib: number, name: string}[]} [riders] for the options that name a rider, which are left out without
 */
export function optionFields(game, values, onChange, riders) {
  return game.options.map(({ name, label, help, choices, choice_labels: labels, default: usual }) => {
    const value = values[name] ?? usual;
    if (typeof value === "boolean") return checkbox(label, value, (checked) => onChange(name, checked), help);
    if (choices.length > 0) {
      const buttons = labels.map((label, index) => ({ value: `${index}`, label }));
      const choose = (/** @type {string} */ index) => onChange(name, choices[Number(index)]);
      return segmented(label, buttons, `${choices.indexOf(`${value}`)}`, choose, help);
    }
    if (!riders) return null;
    const bibs = riders.map((rider) => ({ value: `${rider.bib}`, label: `${rider.bib} ${rider.name}` }));
    const choose = (/** @type {string} */ bib) => onChange(name, Number(bib));
    const nobody = { value: "0", label: t("Nobody") };
    return field(label, select([nobody, ...bibs], `${value}`, choose, { "data-key": label }), help);
  });
}

/**
 * One switch for every option that a published rule hangs on.
 * @param {Game} game
 * @param {Options} values
 * @param {(changes: Options) => unknown} onChange
 */
export function fullRulesField(game, values, onChange) {
  const parts = game.options.filter(({ name }) => name in game.full_rules);
  const off = Object.fromEntries(parts.map((option) => [option.name, option.default]));
  const settings = parts.map((option) => settingName(option, game.full_rules[option.name]));
  const help = t("Every published rule: {settings:and}.", { settings });
  const toggle = (/** @type {boolean} */ on) => onChange(on ? game.full_rules : off);
  return parts.length > 0 && checkbox(t("Full rules"), hasFullRules(game, values), toggle, help);
}

/**
 * Left out while the library has no rule set for this game.
 * @param {Game} game
 * @param {string} chosen a rule set's id, or "" for the standard rules
 * @param {(id: string) => unknown} onChange
 */
export function ruleSetField(game, chosen, onChange) {
  const own = libraryItems("rules", game.id).map(({ id, name }) => ({ value: id, label: name }));
  const sets = [{ value: "", label: t("Standard rules") }, ...own];
  return own.length > 0 && field(t("Rule set"), select(sets, chosen, onChange, { "data-key": "rule set" }));
}

/**
 * Tags for the edition and for every option that is not at its default.
 * @param {Game} game
 * @param {Options} values
 */
export function optionTags(game, values) {
  const full = hasFullRules(game, values);
  const others = game.options
    .filter(({ name, default: usual }) => (values[name] ?? usual) !== usual)
    .filter(({ name }) => !(full && name in game.full_rules))
    .map((option) => settingName(option, values[option.name]));
  const names = [editionName(Number(values.edition)), ...(full ? [t("Full rules")] : []), ...others];
  return names.map((name) => h("span", { class: "tag" }, name));
}

/**
 * @param {Game} game
 * @param {Options} values
 */
function hasFullRules(game, values) {
  const wanted = Object.entries(game.full_rules);
  return wanted.length > 0 && wanted.every(([name, value]) => values[name] === value);
}

/**
 * @param {GameOption} option
 * @param {Setting} setting
 */
function settingName({ label, choices, choice_labels: labels }, setting) {
  if (setting === true) return label;
  return t("{option} ({value})", { option: label, value: labels[choices.indexOf(`${setting}`)] ?? setting });
}
