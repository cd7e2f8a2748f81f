/**
 * One game's rule set, edited as a form and as text. Each follows the other once the server accepts it, and
 * is locked until then, since an edit to the one that is behind would wipe out what the other holds.
 */

import { post } from "../lib/api.js";
import { FIRST_EDITION, newestEdition } from "../lib/catalogue.js";
import { field } from "../lib/controls.js";
import { fill, h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { editionField } from "../lib/options.js";
import { offerUndo, toast, withdrawOffer } from "../lib/toast.js";
import { keepDraft, laidOver, loadDraft, newDraft, sectionsOf } from "./draft.js";
import { RuleForm } from "./form.js";
import { faultsNotice, soundNotice } from "./verdict.js";

/** @import { Game } from "../lib/catalogue.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Field, Table } from "./inputs.js" */

/** @typedef {import("../types.js").Schemas["RuleVerdict"]} Judgement */
/** @typedef {Required<Judgement>} Verdict One without faults. */

/**
 * @param {Judgement} verdict
 * @returns {verdict is Verdict}
 */
const isSound = (verdict) => verdict.faults.length === 0;

const PAUSE_MS = 250;

export class RuleEditor {
  status = h("div", { class: "rule-status stack", role: "status" });
  editions = h("div");
  #text = h("textarea", {
    class: "rule-toml",
    rows: 10,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  textField = field(t("As a file"), this.#text, t("Only your changes. You can type here too."));
  #game;
  #fields;
  #timer = 0;
  #asked = 0;

  /**
   * @param {Game} game
   * @param {Map<number, Field[]>} fields by edition
   */
  constructor(game, fields) {
    this.#game = game;
    this.#fields = fields;
    this.form = new RuleForm(game, () => this.#edited("form"));
    this.draft = loadDraft(game.id) ?? newDraft(newestEdition(game));
    this.#text.addEventListener("input", () => {
      this.draft.text = this.#text.value;
      this.#edited("text");
    });
  }

  /** Goes on with the kept draft. One that holds no work gives way to the newest edition. */
  async resume() {
    const verdict = await this.#startOn(this.draft);
    const { id, name, leader, edition } = this.draft;
    const isBlank = verdict && sectionsOf(verdict.changes).length === 0 && !id && !name && leader === "form";
    if (isBlank && edition !== newestEdition(this.#game)) await this.open();
  }

  /**
   * Starts on a rule set from the library, or on the default.
   * @param {import("../lib/library.js").Item} [item]
   */
  open(item) {
    if (!item) return this.#startOn(newDraft(newestEdition(this.#game)));
    const { id, revision, name, data } = item;
    return this.#startOn({ ...newDraft(Number(data.edition), data), id, revision, name });
  }

  /** Starts on a file. One with faults is opened too, to be mended in the text. @param {File} file */
  async import(file) {
    const { typed, faults, warnings } = await post(`/api/house-rules/${this.#game.id}/import`, file);
    if (!typed.trim()) throw new Error(t("{place}: {cause}", { place: file.name, cause: faults[0].cause }));
    const name = file.name.replace(/\.[^.]*$/, "");
    await this.#startOn({ ...newDraft(FIRST_EDITION), name, text: typed, leader: "text" });
    if (warnings.length > 0) toast(warnings.join("\n"), { tone: "bad" });
  }

  /** Asks the server about the draft and shows its answer. Returns it only if the rules can be played. */
  async check() {
    clearTimeout(this.#timer);
    this.keep();
    const asked = ++this.#asked;
    const { leader, edition, rules, text } = this.draft;
    const game = this.#game.id;
    try {
      const verdict = await (leader === "form"
        ? post("/api/house-rules/check", { game, rules: { edition, ...rules } })
        : post(`/api/house-rules/${game}/check-text`, { text, edition }));
      if (asked === this.#asked) this.#show(verdict);
      return isSound(verdict) ? verdict : null;
    } catch (error) {
      fill(
        this.status,
        failureNotice(error, () => this.check()),
      );
      return null;
    }
  }

  keep() {
    keepDraft(this.#game.id, this.draft);
  }

  /** @param {Draft} draft */
  #startOn(draft) {
    withdrawOffer();
    this.draft = draft;
    this.#drawForm();
    this.#text.value = draft.text;
    this.#lockFollower();
    return this.check();
  }

  #drawForm() {
    const { edition, rules } = this.draft;
    const fields = this.#fields.get(edition) ?? [];
    this.draft.rules = laidOver(Object.fromEntries(fields.map((part) => [part.key, part.default])), rules);
    this.form.show(fields, this.draft.rules);
    this.#drawEditions();
  }

  #drawEditions() {
    const help = t("Your changes are laid over this edition.");
    refill(
      this.editions,
      editionField(this.#game, this.draft.edition, (edition) => this.#moveTo(edition), help),
    );
  }

  /** @param {number} edition */
  async #moveTo(edition) {
    const verdict = await this.check();
    if (!verdict) return this.#drawEditions();
    await this.#revise({ ...verdict.changes, edition }, t("Moved to edition {edition}.", { edition }));
  }

  /**
   * Puts other changes in the place of the draft's, with an undo.
   * @param {Table} changes
   * @param {string} message
   */
  async #revise(changes, message) {
    const before = this.draft;
    const named = (/** @type {Draft} */ draft) => {
      const { id, revision, name } = this.draft;
      return { ...draft, id, revision, name };
    };
    await this.#startOn(named(newDraft(Number(changes.edition), changes)));
    offerUndo(message, () => this.#startOn(named(before)));
  }

  /** @param {Draft["leader"]} leader */
  #edited(leader) {
    withdrawOffer();
    this.draft.leader = leader;
    this.#asked += 1;
    this.#lockFollower();
    this.keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), PAUSE_MS);
  }

  #lockFollower(locked = true) {
    this.form.element.inert = locked && this.draft.leader === "text";
    this.#text.readOnly = locked && this.draft.leader === "form";
  }

  /** @param {Judgement} verdict */
  #show(verdict) {
    const inText = this.draft.leader === "text";
    const { faults } = verdict;
    if (isSound(verdict)) this.#catchUp(verdict);
    this.#lockFollower(faults.length > 0);
    this.#text.ariaInvalid = inText && faults.length > 0 ? "true" : null;
    const parts = this.form.showFaults(inText ? [] : faults);
    const goBack = whileBusy(() =>
      this.#revise(this.draft.sound, t("Back at the last rules without a fault.")),
    );
    fill(this.status, isSound(verdict) ? soundNotice(verdict) : faultsNotice(faults, parts, inText, goBack));
  }

  /** Brings the follower up to date. @param {Verdict} verdict */
  #catchUp({ edition, rules, changes, text }) {
    if (this.draft.leader === "text") {
      Object.assign(this.draft, { edition, rules });
      this.#drawForm();
    } else {
      this.draft.text = text;
      this.#text.value = text;
    }
    this.draft.sound = changes;
    this.keep();
  }
}
