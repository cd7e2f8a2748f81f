/** One game's rule set, edited as a form and as text. Each follows the other once the server accepts it. */
import { post } from "../lib/api.js";
import { field } from "../lib/controls.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice } from "../lib/failure.js";
import { plural } from "../lib/format.js";
import { load, save } from "../lib/storage.js";
import { nameOf, RuleForm } from "./form.js";

/** @import { Fault } from "./form.js" */
/** @import { Field, Table } from "./inputs.js" */

/** @typedef {{faults: Fault[], rules: Table, changes: Table, text: string, typed?: string}} Verdict */

/**
 * The work in hand, kept so that a reload loses nothing.
 * @typedef {object} Draft
 * @property {string} [id] Its place in the library, once saved.
 * @property {string} name
 * @property {Table} rules What the form shows.
 * @property {string} text
 * @property {"form" | "text"} leader Which of the two was edited last.
 */

const PAUSE_MS = 250;

export class RuleEditor {
  status = h("div", { class: "rule-status", role: "status" });
  #text = h("textarea", {
    class: "rule-toml",
    rows: 12,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  textField = field("As a file", this.#text, "Only your changes. You can type here too.");
  #game;
  #defaults;
  #timer = 0;
  #asked = 0;

  /** @param {string} game @param {Field[]} fields */
  constructor(game, fields) {
    this.#game = game;
    this.#defaults = Object.fromEntries(fields.map((part) => [part.key, part.default]));
    this.form = new RuleForm(game, fields, () => this.#edited("form"));
    /** @type {Draft} */
    this.draft = { ...this.#blank(), ...load(`house-rules.${game}`, {}) };
    this.draft.rules = laidOver(this.#defaults, this.draft.rules);
    this.#text.addEventListener("input", () => {
      this.draft.text = this.#text.value;
      this.#edited("text");
    });
    this.#draw();
  }

  /**
   * Starts on a rule set from the library, or on the default.
   * @param {import("../lib/library.js").Item} [item]
   */
  open(item) {
    this.draft = this.#blank();
    if (item)
      Object.assign(this.draft, { id: item.id, name: item.name, rules: laidOver(this.#defaults, item.data) });
    this.#draw();
    return this.check();
  }

  /** Starts on a file. One with faults is opened too, to be mended in the text. @param {File} file */
  async import(file) {
    /** @type {Verdict} */
    const { typed = "" } = await post(`/api/house-rules/${this.#game}/import`, file);
    const name = file.name.replace(/\.[^.]*$/, "");
    this.draft = { ...this.#blank(), name, text: typed, leader: "text" };
    this.#draw();
    return this.check();
  }

  /** Asks the server about the draft and shows its answer. Returns it only if the rules can be played. */
  async check() {
    clearTimeout(this.#timer);
    this.keep();
    const asked = ++this.#asked;
    const { leader, rules, text } = this.draft;
    try {
      /** @type {Verdict} */
      const verdict = await (leader === "form"
        ? post("/api/house-rules/check", { game: this.#game, rules })
        : post(`/api/house-rules/${this.#game}/import`, new Blob([text])));
      if (asked === this.#asked) this.#show(verdict);
      return verdict.faults.length ? null : verdict;
    } catch (error) {
      fill(
        this.status,
        failureNotice(error, () => this.check()),
      );
      return null;
    }
  }

  keep() {
    save(`house-rules.${this.#game}`, this.draft);
  }

  /** @returns {Draft} */
  #blank() {
    return { name: "", rules: structuredClone(this.#defaults), text: "", leader: "form" };
  }

  #draw() {
    this.form.show(this.draft.rules);
    this.#text.value = this.draft.text;
  }

  /** @param {Draft["leader"]} leader */
  #edited(leader) {
    this.draft.leader = leader;
    this.#asked += 1;
    this.keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  /** @param {Verdict} verdict */
  #show({ faults, rules, changes, text }) {
    const inText = this.draft.leader === "text";
    if (!faults.length && inText) {
      this.draft.rules = rules;
      this.form.show(rules);
    } else if (!faults.length) {
      this.draft.text = text;
      this.#text.value = text;
    }
    this.keep();
    this.#text.ariaInvalid = inText && faults.length ? "true" : null;
    const parts = this.form.showFaults(inText ? [] : faults);
    if (faults.length) {
      const items = faults.map((fault, n) => this.#faultItem(fault, parts[n]));
      const heading = h("strong", null, `${plural(faults.length, "fault")} to mend`);
      fill(this.status, h("div", { class: "notice bad" }, heading, h("ul", null, items)));
    } else {
      const changed = Object.keys(changes).length - 1;
      const told = changed
        ? `Ready to race, with ${plural(changed, "section")} changed.`
        : "These are the default rules.";
      fill(this.status, h("p", { class: ["notice", changed > 0 && "good"] }, told));
    }
  }

  /** @param {Fault} fault @param {HTMLElement | null | undefined} part */
  #faultItem({ place, cause, line }, part) {
    if (!part) return h("li", null, line && `Line ${line}, `, place && `${place}: `, cause);
    /** @param {Event} event */
    const go = (event) => {
      event.preventDefault();
      part.scrollIntoView({ block: "center" });
      (part.querySelector("input") ?? part).focus();
    };
    return h("li", null, h("a", { href: `#${place}`, onclick: go }, nameOf(part)), ": ", cause);
  }
}

/**
 * An override on top of the default, for the form to show. The server does the same when it checks one.
 * @param {Table} defaults
 * @param {Table} override
 * @returns {Table}
 */
function laidOver(defaults, override) {
  /** @param {unknown} value @returns {value is Table} */
  const isTable = (value) => value instanceof Object && !Array.isArray(value);
  const entries = Object.entries(defaults).map(([key, usual]) => {
    const given = override[key] ?? usual;
    return [key, isTable(usual) && isTable(given) ? laidOver(usual, given) : structuredClone(given)];
  });
  return Object.fromEntries(entries);
}
