/** The race being set up, and the request that it becomes. */

import { inEdition } from "../lib/catalogue.js";
import { t } from "../lib/i18n.js";
import { libraryItems } from "../lib/library.js";
import { underRuleSet } from "../lib/options.js";
import { isSameName } from "../table/names-dialog.js";
import { stagesOf, toursOf } from "./setup-offers.js";

/** @import { Game, Setting } from "../lib/catalogue.js" */
/** @import { StageOffer } from "./setup-offers.js" */

/** @typedef {"format" | "route" | "table" | "teams" | "options"} Topic */
/** @typedef {import("../types.js").Schemas["Entrant"]["player"]} Player */
/** @typedef {import("../table/names-dialog.js").Names} Names */
/** @typedef {Names & {player: Player}} SeatDraft */

const USUAL_BOT = "club";

/** @param {Player} player */
export const isBot = (player) => player !== "human" && player !== "open";

export class Draft {
  /** @type {{heed: () => void, topics?: Topic[]}[]} */
  #watchers = [];
  /** @type {Record<string, Setting>} */
  options = {};
  online = false;
  hints = true;
  /** @type {number | null} */
  clock = null;
  /** @type {Names | null} The player's own team, which takes the first human seat. Blanks are the seat's. */
  own = null;

  /**
   * @param {Game} game
   * @param {URLSearchParams} wishes a link's `stage`, `tour`, `rules`, `edition` and `online`
   */
  constructor(game, wishes) {
    /** @type {(offers: {id: string}[], key: string) => string | undefined} */
    const wished = (offers, key) => offers.find(({ id }) => id === wishes.get(key))?.id;
    this.game = game;
    this.rules = wished(libraryItems("rules", game.id), "rules") ?? "";
    const edition = game.editions.find(({ number }) => `${number}` === wishes.get("edition"));
    if (edition) this.options = { edition: edition.number };
    const { series } = this.#offers();
    this.classics = series?.stages.map(({ id }) => id) ?? [];
    this.tour = wished(this.tours, "tour") ?? game.tour;
    this.stage = wished(this.stages, "stage") ?? game.quick;
    this.format = wished(this.stages, "stage") ? "stage" : "tour";
    if (series?.id === wishes.get("tour")) this.format = "classics";
    this.teamCount = game.default_teams;
    this.teamSize = game.default_team_size;
    /** @type {SeatDraft[]} One for every possible seat, so that names outlast a change of team count. */
    this.seats = game.teams.map(({ name, riders }, seat) => ({
      player: seat === 0 ? "human" : USUAL_BOT,
      name,
      riders: [...riders],
    }));
    if (wishes.has("online")) this.playOnline(true);
  }

  /** The `options` and `rules` that the server is sent. */
  terms() {
    return underRuleSet(this.game, this.options, this.rules);
  }

  /** What can be ridden, on the boards of the edition in play. */
  #offers() {
    const stages = stagesOf(inEdition(this.game, this.terms().options.edition));
    const tours = toursOf(this.game, stages);
    const series = tours.find((tour) => tour.format === "classics" && !tour.own);
    return { stages, series, tours: tours.filter((tour) => tour !== series) };
  }

  get stages() {
    return this.#offers().stages;
  }

  get tours() {
    return this.#offers().tours;
  }

  /**
   * Changes the options or the rule set. Another edition has other boards, so the route is drawn again.
   * @param {{options?: Record<string, Setting>, rules?: string}} changes
   */
  playUnder({ options, rules = this.rules }) {
    const before = this.terms().options.edition;
    this.set({ options: { ...this.options, ...options }, rules }, "options");
    if (this.terms().options.edition !== before) this.set({}, "format");
  }

  /**
   * @param {() => void} heed
   * @param {Topic[]} [topics] without them, every change
   */
  watch(heed, topics) {
    this.#watchers.push({ heed, topics });
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {Topic} [topic] what has changed, if other parts of the form show it
   */
  set(changes, topic) {
    Object.assign(this, changes);
    for (const { heed, topics } of this.#watchers) if (!topics || (topic && topics.includes(topic))) heed();
  }

  /** Online, the other seats start open and hints start off. @param {boolean} online */
  playOnline(online) {
    for (const [index, seat] of this.seats.entries()) {
      if (online && index > 0) seat.player = "open";
      else if (seat.player === "open") seat.player = USUAL_BOT;
    }
    this.set({ online, hints: !online }, "table");
  }

  /** The seats in play, with as many riders as a team has. */
  teams() {
    const [own, ownSeat] = [this.own, this.#ownSeat()];
    return this.seats.slice(0, this.teamCount).map(({ player, name, riders }, seat) => {
      const team = { player, name, riders: riders.slice(0, this.teamSize) };
      if (!own || ownSeat < 0) return team;
      if (seat === ownSeat) {
        return {
          player,
          name: own.name || name,
          riders: team.riders.map((usual, n) => own.riders[n] || usual),
        };
      }
      // A rival with the player's name takes the one that the player's seat had.
      return isSameName(name, own.name) ? { ...team, ...this.#namesOf(ownSeat) } : team;
    });
  }

  #ownSeat() {
    return this.seats.slice(0, this.teamCount).findIndex(({ player }) => player === "human");
  }

  /** @param {number} seat */
  #namesOf(seat) {
    return { name: this.seats[seat].name, riders: this.seats[seat].riders.slice(0, this.teamSize) };
  }

  /** The names of the first human team, blank where they are the game's own. */
  givenNames() {
    const seat = this.#ownSeat();
    if (seat < 0) return { name: "", riders: [] };
    const [{ name, riders }, usual] = [this.teams()[seat], this.game.teams[seat]];
    return {
      name: name === usual.name ? "" : name,
      riders: riders.map((rider, n) => (rider === usual.riders[n] ? "" : rider)),
    };
  }

  /**
   * @param {number} seat
   * @param {Names} names
   */
  rename(seat, { name, riders }) {
    const team = (seat === this.#ownSeat() && this.own) || this.seats[seat];
    team.name = name;
    team.riders.splice(0, riders.length, ...riders);
    this.set({}, "teams");
  }

  /** @param {Player} level */
  raceAgainst(level) {
    for (const seat of this.seats) if (isBot(seat.player)) seat.player = level;
    this.set({}, "teams");
  }

  /** A name can clash without being typed: a seat that comes back into play still has its own. @param {number} seat */
  hasNameOfAnother(seat) {
    const teams = this.teams();
    return teams.slice(0, seat).some(({ name }) => isSameName(name, teams[seat].name));
  }

  riders() {
    return this.teams().flatMap(({ riders }, seat) =>
      riders.map((name, n) => ({ bib: bibOf(seat, n), name })),
    );
  }

  /** @returns {{name: string, stages: StageOffer[], request: object}} */
  route() {
    const pick = (/** @type {string} */ id) => this.stages.filter((stage) => stage.id === id);
    if (this.format === "stage") {
      const [stage] = pick(this.stage);
      return { name: stage.name, stages: [stage], request: { stage: stage.entry } };
    }
    if (this.format === "classics") {
      const stages = this.classics.flatMap(pick);
      const name = stages.length === 1 ? stages[0].name : t("The classics");
      const tour = { game: this.game.id, name, format: "classics", stages: stages.map(({ entry }) => entry) };
      return { name, stages, request: { tour } };
    }
    const [tour] = this.tours.filter(({ id }) => id === this.tour);
    return { name: tour.name, stages: tour.stages, request: { tour: tour.entry } };
  }

  /** The races that the chosen options put before the route, such as the world championships. */
  openers() {
    const ids = Object.entries(this.game.openers).flatMap(([option, ids]) =>
      this.options[option] ? ids : [],
    );
    return ids.flatMap((id) => this.stages.filter((stage) => stage.id === id));
  }

  /** On one screen, a person gives the team its orders before the flag drops. Online the lobby is that pause. */
  needsBriefing() {
    return !this.online && this.teams().some(({ player }) => player === "human");
  }

  request() {
    const { stages, request } = this.route();
    if (stages.length === 0) throw new Error(t("Choose at least one race."));
    const twin = this.teams().find((_, seat) => this.hasNameOfAnother(seat));
    if (twin) throw new Error(t("Two teams are called “{name}”. Rename one of them.", { name: twin.name }));
    return {
      game: this.game.id,
      ...request,
      seats: this.teams(),
      riders: this.teamSize,
      ...this.terms(),
      online: this.online,
      hints: this.hints,
      clock: this.online ? this.clock : null,
    };
  }

  /**
   * Changes the number of teams or riders, and forgets any option that names a rider who no longer starts.
   * @param {{teamCount: number} | {teamSize: number}} changes
   */
  resize(changes) {
    Object.assign(this, changes);
    const bibs = this.riders().map(({ bib }) => bib);
    for (const { name, choices } of this.game.options) {
      const value = this.options[name];
      if (choices.length === 0 && typeof value === "number" && !bibs.includes(value))
        delete this.options[name];
    }
    this.set({}, "teams");
  }
}

/**
 * @param {number} seat
 * @param {number} place the rider's place in his team, from 0
 */
const bibOf = (seat, place) => seat * 10 + place + 1;
