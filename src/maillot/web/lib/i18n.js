/**
 * Sentences in the reader's language. A message is its English text, with named placeholders:
 * `{km:.1f}` is a number, `{place:ordinal}` a placing, `{names:and}` and `{names:or}` are lists.
 * Specs chain, as in `{names:and:de}`.
 * The catalogue is an import, so these work anywhere, even while a module loads.
 */
import catalogue from "../language.js";

/** @typedef {Record<string, unknown>} Values */

/** The language's code, the locale for `Intl`, and every language's own name by its code. */
export const { code: language, locale, names: languages } = catalogue;

const PLACEHOLDER = /\{(\w+)(?::([^{}]+))?\}/g;
const MESSAGES = new Map(Object.entries(catalogue.messages));
const PLURALS = new Intl.PluralRules(locale);
const ORDINALS = new Intl.PluralRules(locale, { type: "ordinal" });
const LISTS = { and: new Intl.ListFormat(locale), or: new Intl.ListFormat(locale, { type: "disjunction" }) };
const YEAR_SECONDS = 365 * 24 * 3600;

/** @type {Map<number | undefined, Intl.NumberFormat>} */
const numberFormats = new Map();

/**
 * A sentence: `t("{rider} attacks", { rider })`.
 * @param {string} text
 * @param {Values} [values]
 */
export function t(text, values = {}) {
  return parts(MESSAGES.get(text)?.[0] ?? text, values).join("");
}

/**
 * A sentence that depends on a number, which is its `{n}`: `tn("{n} lap", "{n} laps", laps)`.
 * @param {string} one
 * @param {string} many
 * @param {number} n
 * @param {Values} [values]
 */
export function tn(one, many, n, values = {}) {
  const forms = MESSAGES.get(one);
  const form = forms?.at(catalogue.plurals[PLURALS.select(n)] ?? -1) ?? (n === 1 ? one : many);
  return parts(form, { n, ...values }).join("");
}

/**
 * For English that has two meanings: `tc("card", "Draw")`.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function tc(context, text, values = {}) {
  return parts(MESSAGES.get(`${context}\u0004${text}`)?.[0] ?? text, values).join("");
}

/**
 * A sentence with elements in it, as children for `h`: `tNodes("Read {link} first.", { link })`.
 * @param {string} text
 * @param {Values} values
 */
export function tNodes(text, values) {
  return parts(MESSAGES.get(text)?.[0] ?? text, values);
}

/**
 * A number with the language's decimal mark.
 * @param {number} value
 * @param {number} [decimals] exactly so many; otherwise up to three
 */
export function number(value, decimals) {
  const format =
    numberFormats.get(decimals) ??
    new Intl.NumberFormat(locale, {
      useGrouping: false,
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
  numberFormats.set(decimals, format);
  return format.format(value);
}

/** 1st, 22nd. @param {number} place */
export function ordinal(place) {
  const pattern = catalogue.ordinals[ORDINALS.select(place)] ?? catalogue.ordinals.other ?? "{n}";
  return pattern.replace("{n}", String(place));
}

/**
 * A, B and C.
 * @param {readonly unknown[]} items
 * @param {"and" | "or"} [joint]
 */
export function listed(items, joint = "and") {
  return LISTS[joint].format(items.map((item) => shown(item, "")));
}

/** Orders texts as the language does: `names.sort(compare)`. */
export const { compare } = new Intl.Collator(locale, { numeric: true });

/** Remembers the menu's choice where the server sees it too, and shows the page in it. @param {string} code */
export function chooseLanguage(code) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a home network lacks
  document.cookie = `maillot_language=${code}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}

/** Translates index.html: the text of each `data-t` element, or the attribute that its `data-t` names. */
export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-t]")) {
    const attribute = element.getAttribute("data-t");
    const english = (attribute ? element.getAttribute(attribute) : element.textContent) ?? "";
    const text = MESSAGES.get(english.trim())?.[0] ?? english;
    if (attribute) element.setAttribute(attribute, text);
    else element.textContent = text;
  }
}

/**
 * @param {string} text
 * @param {Values} values
 * @returns {(string | Node)[]}
 */
function parts(text, values) {
  const found = [];
  let from = 0;
  for (const { 0: whole, 1: name = "", 2: spec = "", index } of text.matchAll(PLACEHOLDER)) {
    if (!(name in values)) continue;
    const value = values[name];
    found.push(text.slice(from, index), value instanceof Node ? value : styled(value, spec));
    from = index + whole.length;
  }
  return [...found, text.slice(from)];
}

/**
 * @param {unknown} value
 * @param {string} specs
 */
function styled(value, specs) {
  const [first = "", ...later] = specs.split(":");
  return later.reduce(shown, shown(value, first));
}

/**
 * @param {unknown} value
 * @param {string} spec
 * @returns {string}
 */
function shown(value, spec) {
  const rules = catalogue.forms[spec];
  if (rules) {
    const name = shown(value, "");
    const rule = rules.find(([pattern]) => new RegExp(pattern).test(name));
    return rule ? name.replace(new RegExp(rule[0]), rule[1]) : name;
  }
  if (Array.isArray(value)) return listed(value, spec === "or" ? "or" : "and");
  if (typeof value === "number") {
    if (spec === "ordinal") return ordinal(value);
    return number(value, /^\.\df$/.test(spec) ? Number(spec[1]) : undefined);
  }
  return String(value);
}
