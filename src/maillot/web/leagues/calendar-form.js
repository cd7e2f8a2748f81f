/** Choosing when a new league's stages open. */
import { checkbox, field, segmented, select } from "../lib/controls.js";
import { h, refill } from "../lib/dom.js";
import { compare, t } from "../lib/i18n.js";
import { inputValue, OWN_ZONE, zoneName } from "./times.js";
import { PACES } from "./words.js";

/** @typedef {import("./shapes.js").League["pace"]} Pace */

const DAY_MS = 86_400_000;

/** @type {Record<Pace, string>} */
const HELP = {
  daily: t("Each stage is open for a day, and the next opens as it closes."),
  weekly: t("Each stage is open for a week, and the next opens as it closes."),
  dates: t("Each stage is open for a day from its date. A day without a stage is a rest day."),
  open: t("Members ride the stages in order, as fast as they like."),
};

/**
 * @param {string} date
 * @param {number} days
 */
const later = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export class CalendarForm {
  element = h("div", { class: "stack" });
  /** @type {Pace} */
  #pace = "daily";
  #zone = OWN_ZONE;
  /** From this very hour, so that the first stage is open at once and for most of a day. */
  #at = `${inputValue(new Date()).slice(11, 13)}:00`;
  /** Each stage's date. The first is also a regular calendar's. */
  #days = [inputValue(new Date()).slice(0, 10)];
  #last = "";
  /** @type {string[]} */
  #stages = [];

  /** @param {string[]} names */
  set stages(names) {
    this.#stages = names;
    while (this.#days.length < names.length) this.#days.push(later(this.#days[this.#days.length - 1], 1));
    this.#draw();
  }

  request() {
    const first = this.#days.slice(0, this.#pace === "dates" ? this.#stages.length : 1);
    const days = this.#pace === "open" ? [this.#last].filter(Boolean) : first;
    return { pace: this.#pace, zone: this.#zone, at: this.#at, days };
  }

  #draw() {
    const pace = this.#pace;
    const choose = (/** @type {string} */ chosen) => {
      this.#pace = /** @type {Pace} */ (chosen);
      this.#draw();
    };
    const paces = Object.entries(PACES).map(([value, label]) => ({ value, label }));
    const hasTime = pace !== "open" || this.#last;
    refill(
      this.element,
      segmented(t("When do stages open?"), paces, pace, choose, HELP[pace]),
      pace === "open" && checkbox(t("Close on a date"), Boolean(this.#last), (on) => this.#closeOnADate(on)),
      h(
        "div",
        { class: "league-when" },
        (pace === "daily" || pace === "weekly") && field(t("First stage"), this.#dateOf(0)),
        pace === "open" &&
          this.#last &&
          field(
            t("Closing day"),
            input("date", this.#last, (day) => (this.#last = day)),
          ),
        hasTime && [
          field(
            t("Time of day"),
            input("time", this.#at, (at) => (this.#at = at)),
          ),
          field(
            t("Time zone"),
            select(zones(), this.#zone, (zone) => (this.#zone = zone), { translate: "no" }),
          ),
        ],
      ),
      pace === "dates" && [
        h("small", null, t("Changing a date moves the later stages with it.")),
        h(
          "div",
          { class: "league-dates" },
          this.#stages.map((name, stage) => field(`${stage + 1}. ${name}`, this.#dateOf(stage))),
        ),
      ],
    );
  }

  /** @param {boolean} on */
  #closeOnADate(on) {
    this.#last = on ? later(this.#days[0], Math.max(7, this.#stages.length)) : "";
    this.#draw();
  }

  /** @param {number} stage */
  #dateOf(stage) {
    return input("date", this.#days[stage], (date) => {
      // Typing a year passes through 0002 and 0020, which would throw every later stage about.
      if (!/^2\d{3}-/.test(date)) return;
      const shift = (Date.parse(date) - Date.parse(this.#days[stage])) / DAY_MS;
      this.#days = this.#days.map((day, index) => (index < stage ? day : later(day, shift)));
      for (const [index, box] of this.element.querySelectorAll(".league-dates input").entries())
        if (index > stage) /** @type {HTMLInputElement} */ (box).value = this.#days[index];
    });
  }
}

/**
 * @param {"date" | "time"} type
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
function input(type, value, onChange) {
  const box = h("input", { type, value, required: true, min: type === "date" && "2000-01-01" });
  box.addEventListener("change", () => box.value && onChange(box.value));
  return box;
}

function zones() {
  const names = new Set([OWN_ZONE, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return [...names].sort(compare).map((zone) => ({ value: zone, label: zoneName(zone) }));
}
