/** The results between stages. They stay up until this player has read them, whoever starts the next stage. */
/** @import { Standings, Table } from "../../types.js" */
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { replaceAddress } from "../../lib/router.js";
import { StageResults } from "../../results/stage-results.js";
import { command } from "../../table/commands.js";

/** Its screen fires "results-shown" with the number of stages that have been posted, and "results-read" after the last. */
export class Interval {
  /** @type {{standings: Standings, results: StageResults, earlier: number[], done: () => void} | null} */
  #open = null;
  #call = h("div", { role: "status" });
  #screen;
  #onOrders;
  #organiser;

  /**
   * @param {import("../screen.js").RaceScreen} screen
   * @param {() => void} onOrders the player wants to give orders before the next stage
   * @param {import("../organiser.js").Organiser | null} organiser
   */
  constructor(screen, onOrders, organiser) {
    this.#organiser = organiser;
    this.#onOrders = onOrders;
    this.#screen = screen;
  }

  get isOpen() {
    return this.#open !== null;
  }

  /**
   * @param {Table} table
   * @param {Standings} standings
   * @param {number | null} review the stage whose review to open at
   * @param {number[]} missed stages that ended while the player was away, to be posted in order
   * @returns {Promise<void>} settles when the results are put away
   */
  open(table, standings, review, missed) {
    const earlier = review === null ? missed.filter((stage) => stage < standings.stages.length - 1) : [];
    return new Promise((done) => this.#post(table, { standings, earlier, done }, review));
  }

  /**
   * @param {Table} table
   * @param {{standings: Standings, earlier: number[], done: () => void}} posting
   * @param {number | null} review
   */
  #post(table, posting, review) {
    const { standings, earlier } = posting;
    const results = new StageResults(review);
    this.#open = { ...posting, results };
    const sheet = h("div", { class: "race-interval", tabindex: -1 }, this.#call, results);
    this.#screen.cover(sheet);
    this.seat(table);
    sheet.focus({ preventScroll: true });
    this.#fire("results-shown", earlier.length > 0 ? earlier[0] + 1 : standings.stages.length);
    if (standings.over && earlier.length === 0) this.#fire("results-read");
  }

  /**
   * @param {string} name
   * @param {number} [detail]
   */
  #fire(name, detail) {
    this.#screen.element.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** @param {Table} table */
  seat(table) {
    if (!this.#open) return;
    const { standings, results, earlier, done } = this.#open;
    if (earlier.length > 0) {
      const onclick = () => this.#post(table, { standings, earlier: earlier.slice(1), done }, null);
      const steps = [
        h("span", { class: "tag" }, t("While you were away")),
        h(
          "button",
          { type: "button", class: "primary large", "data-key": "next", onclick },
          t("Next result"),
        ),
      ];
      return results.show({ table, standings, stage: earlier[0], steps });
    }
    const onNext = async () => {
      if (table.mine.length > 0 || table.host)
        await command(table, "next", { stage: standings.stages.length });
      this.close();
    };
    const onOrders = () => {
      this.close();
      this.#onOrders();
    };
    results.show({
      table,
      standings,
      steps: this.#organiser?.steps(table, standings),
      onNext,
      onOrders: table.paused && table.mine.length > 0 ? onOrders : undefined,
    });
  }

  /** @param {boolean} myMove whether the next stage is already waiting for this player */
  call(myMove) {
    fill(
      this.#call,
      myMove && h("p", { class: "notice" }, t("The next stage has started, and it is your move.")),
    );
  }

  close() {
    if (!this.#open) return;
    if (location.search) replaceAddress(location.pathname);
    this.#screen.cover(null);
    this.#open.done();
    this.#open = null;
    this.#fire("results-read");
  }
}
