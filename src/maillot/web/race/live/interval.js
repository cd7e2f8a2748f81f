/** The results between stages. They stay up until this player has read them, whoever starts the next stage. */
/** @import { Standings, Table } from "../../types.js" */
import { fill, h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { replaceAddress } from "../../lib/router.js";
import { StageResults } from "../../results/stage-results.js";
import { command } from "../../table/commands.js";

export class Interval {
  /** @type {{standings: Standings, results: StageResults, done: () => void} | null} */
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
   * @returns {Promise<void>} settles when the results are put away
   */
  open(table, standings, review) {
    return new Promise((done) => {
      const results = new StageResults(review);
      this.#open = { standings, results, done };
      const sheet = h("div", { class: "race-interval", tabindex: -1 }, this.#call, results);
      this.#screen.cover(sheet);
      this.seat(table);
      sheet.focus({ preventScroll: true });
    });
  }

  /** @param {Table} table */
  seat(table) {
    if (!this.#open) return;
    const { standings, results } = this.#open;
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
  }
}
