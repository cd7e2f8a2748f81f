/** The results between stages. They stay up until this player has read them, whoever starts the next stage. */
/** @import { Standings, Table } from "../../types.js" */
import { fill, h } from "../../lib/dom.js";
import { StageResults } from "../../results/stage-results.js";
import { command } from "../../table/commands.js";

export class Interval {
  /** @type {{standings: Standings, results: StageResults, done: () => void} | null} */
  #open = null;
  #call = h("div", { role: "status" });
  #screen;

  /** @param {import("../screen.js").RaceScreen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  get isOpen() {
    return this.#open !== null;
  }

  /**
   * @param {Table} table
   * @param {Standings} standings
   * @returns {Promise<void>} settles when the results are put away
   */
  open(table, standings) {
    return new Promise((done) => {
      const results = new StageResults();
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
    results.show({ table, standings, onNext });
  }

  /** @param {boolean} myMove whether the next stage is already waiting for this player */
  call(myMove) {
    fill(
      this.#call,
      myMove && h("p", { class: "notice" }, "The next stage has started, and it is your move."),
    );
  }

  close() {
    if (!this.#open) return;
    this.#screen.cover(null);
    this.#open.done();
    this.#open = null;
  }
}
