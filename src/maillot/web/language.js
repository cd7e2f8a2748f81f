/** English, and the shape of a catalogue. The server answers this address in the reader's language. */

/**
 * @typedef {object} Catalogue
 * @property {string} code
 * @property {string} locale
 * @property {Record<string, string>} names every language's own name, by its code
 * @property {Record<string, number>} plurals which of a message's forms serves each plural category
 * @property {Record<string, string>} ordinals
 * @property {Record<string, [string, string][]>} forms
 * @property {Record<string, string[]>} messages
 */

/** @type {Catalogue} */
export default {
  code: "en",
  locale: "en-GB",
  names: { en: "English" },
  plurals: { one: 0, other: 1 },
  ordinals: { one: "{n}st", two: "{n}nd", few: "{n}rd", other: "{n}th" },
  forms: {},
  messages: {},
};
