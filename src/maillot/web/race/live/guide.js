/** The guided first race: each lesson comes once, when what it explains first happens, or else when it falls due. */
/** @import { Lesson, RaceEvent, Table, Turn } from "../../types.js" */
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { load, save } from "../../lib/storage.js";
import { ruleLink } from "../../pages/rule-dialog.js";

export class Guide {
  #lessons;
  #dismiss = () => {};
  #table;

  element = h("div", { class: "race-guide", role: "status" });

  /**
   * @param {Table} table
   * @param {Lesson[]} lessons none, unless the race is guided
   */
  constructor(table, lessons) {
    this.#table = table;
    this.#lessons = lessons;
  }

  /**
   * @param {RaceEvent} event
   * @returns {(() => Promise<void>) | null} gives the lessons that it calls for, if any
   */
  about(event) {
    const due = this.#unseen().filter(
      (lesson) =>
        matches(lesson.when, "event", event) || (event.kind === "round" && isDue(lesson, event.round ?? 0)),
    );
    return due.length > 0 ? () => this.#teach(due) : null;
  }

  /**
   * Explains a decision beside its choices, which stay open, after any lesson that a reload or a skip has missed.
   * @param {Turn} turn
   * @param {number} round
   */
  beside(turn, round) {
    const due = this.#unseen().filter(
      (lesson) => isDue(lesson, round) || matches(lesson.when, "decision", turn),
    );
    if (due.length > 0 && this.element.childElementCount === 0) this.#teach(due, false);
  }

  /** Gives the core lessons that a short stage left no time for. */
  finish() {
    return this.#teach(this.#unseen().filter((lesson) => isDue(lesson, Infinity)));
  }

  /** Whether a core lesson still waits for a kind of decision other than this one. @param {Turn} turn */
  awaitsDecision(turn) {
    return this.#unseen().some(
      (lesson) => isDue(lesson, Infinity) && lesson.when.decision && lesson.when.decision !== turn.kind,
    );
  }

  /** Takes down the lesson on show, and lets the race go on. */
  dismiss() {
    this.#dismiss();
  }

  /** @returns {string[]} */
  #seen() {
    const kept = load("lessons", { table: "", seen: [] });
    return kept.table === this.#table.id ? kept.seen : [];
  }

  /** @param {Lesson[]} lessons */
  #markSeen(lessons) {
    save("lessons", { table: this.#table.id, seen: [...this.#seen(), ...lessons.map(({ id }) => id)] });
  }

  #unseen() {
    const seen = this.#lessons.length > 0 ? this.#seen() : [];
    return this.#lessons.filter(({ id }) => !seen.includes(id));
  }

  /**
   * @param {Lesson[]} lessons
   * @param {boolean} takeFocus
   */
  async #teach(lessons, takeFocus = true) {
    this.dismiss();
    for (const lesson of lessons) {
      if (!(await this.#show(lesson, takeFocus))) return;
    }
  }

  /**
   * @param {Lesson} lesson
   * @param {boolean} takeFocus
   * @returns {Promise<boolean>} whether the player is ready for another
   */
  #show(lesson, takeFocus) {
    return new Promise((resolve) => {
      /** @param {boolean} more */
      const close = (more) => {
        // Only now, so that a reload brings back the lesson that was being read.
        this.#markSeen([lesson]);
        this.#dismiss = () => {};
        fill(this.element);
        resolve(more);
      };
      const stop = () => {
        this.#markSeen(this.#unseen());
        close(false);
      };
      this.#dismiss = () => close(false);
      const onward = h(
        "button",
        { type: "button", class: "small primary", "aria-keyshortcuts": "G", onclick: () => close(true) },
        t("Got it"),
      );
      fill(
        this.element,
        h(
          "div",
          { class: "race-lesson" },
          h("h2", null, lesson.title),
          h(
            "p",
            null,
            lesson.text,
            " ",
            lesson.rule && ruleLink(this.#table, lesson.rule, t("Rule {rule}", { rule: lesson.rule })),
          ),
          h(
            "div",
            { class: "race-lesson-buttons" },
            onward,
            h("button", { type: "button", class: "small quiet", onclick: stop }, t("No more lessons")),
          ),
        ),
      );
      if (takeFocus) onward.focus({ preventScroll: true });
    });
  }
}

/**
 * @param {Lesson} lesson
 * @param {number} round
 */
const isDue = ({ by_round }, round) => by_round !== null && by_round <= round;

/**
 * @param {Lesson["when"]} when
 * @param {"event" | "decision"} trigger
 * @param {{kind: string}} happening
 */
function matches(when, trigger, happening) {
  const { [trigger]: kind, ...facts } = when;
  return (
    kind === happening.kind &&
    Object.entries(facts).every(([name, fact]) => Reflect.get(happening, name) === fact)
  );
}
