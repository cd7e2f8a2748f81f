/** The guided first race: each lesson comes once, when the thing that it explains first happens. */
/** @import { Lesson, RaceEvent, Table, Turn } from "../../types.js" */
import { fill, h } from "../../lib/dom.js";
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
    const due = this.#unseen().filter(({ when }) => matches(when, "event", event));
    return due.length > 0 ? () => this.#teach(due) : null;
  }

  /** Explains a decision beside its choices, which stay open. @param {Turn} turn */
  beside(turn) {
    const due = this.#unseen().filter(({ when }) => matches(when, "decision", turn));
    if (due.length > 0 && this.element.childElementCount === 0) this.#teach(due, false);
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
    this.#markSeen([lesson]);
    return new Promise((resolve) => {
      /** @param {boolean} more */
      const close = (more) => {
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
        "Got it",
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
            lesson.rule && ruleLink(this.#table, lesson.rule, `Rule ${lesson.rule}`),
          ),
          h(
            "div",
            { class: "race-lesson-buttons" },
            onward,
            h("button", { type: "button", class: "small quiet", onclick: stop }, "No more lessons"),
          ),
        ),
      );
      if (takeFocus) onward.focus({ preventScroll: true });
    });
  }
}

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
