/** An online table before the start: the seats, the invitation and the chat. */

import { catalogue, FIRST_EDITION } from "../lib/catalogue.js";
import { fill, h, refill } from "../lib/dom.js";
import { attempt } from "../lib/failure.js";
import { t, tn } from "../lib/i18n.js";
import { optionTags } from "../lib/options.js";
import { noticesButton } from "../notices/button.js";
import { commandButton } from "./commands.js";
import { seatList } from "./seats.js";
import { tableSettings } from "./settings.js";
import { invitation, personalLinkButton, unreachableNotice } from "./share.js";

/** @import { Catalogue, Game } from "../lib/catalogue.js" */
/** @import { Table } from "../types.js" */

export class TableLobby extends HTMLElement {
  #heading = h("header", { class: "lobby-heading" });
  #seats = h("section", { class: "stack" });
  #invitation = h("section", { class: "panel stack" });
  #news = h("p", { role: "status", class: "lede" });
  #notices = noticesButton();
  #chat;
  /** @type {Table | undefined} */
  #table;

  /** @param {HTMLElement} chat */
  constructor(chat) {
    super();
    this.#chat = chat;
  }

  /** @param {Table} table */
  set table(table) {
    this.#table = table;
    attempt(async () => this.#draw(await catalogue()));
  }

  /** @param {Catalogue} offer */
  #draw({ games, bots, reachable }) {
    const table = this.#table;
    if (table?.status !== "lobby") return;
    const [game] = games.filter(({ id }) => id === table.game);
    if (!this.hasChildNodes()) this.#layOut(table, game, reachable);
    this.#news.textContent = news(table);
    refill(
      this.#seats,
      h("h2", { class: "ruled" }, t("Start list")),
      seatList(table, bots),
      h(
        "div",
        { class: "row spread" },
        table.host && commandButton(table, t("Start the race"), "start", { look: "primary large" }),
        table.watchers > 0 &&
          h("span", { class: "muted" }, tn("{n} watching", "{n} watching", table.watchers)),
        personalLinkButton(table),
      ),
      table.mine.length > 0 && this.#notices,
      h("h2", { class: "ruled" }, t("The race")),
      programme(table, game),
      tableSettings(table),
    );
  }

  /**
   * The parts that never change, so that a message being typed or a link being copied is left alone.
   * @param {Table} table
   * @param {Game} game
   * @param {boolean} reachable
   */
  #layOut(table, game, reachable) {
    const count = table.stages.length;
    const length =
      table.format === "classics" ? tn("{n} race", "{n} races", count) : tn("{n} stage", "{n} stages", count);
    fill(
      this.#heading,
      h("p", { class: "eyebrow" }, `${game.title} · ${length}`),
      h("h1", null, table.title),
      this.#news,
    );
    fill(
      this.#invitation,
      h("h2", null, t("Invite")),
      invitation(table),
      table.host && !reachable && unreachableNotice(),
    );
    this.#invitation.classList.toggle("hosting", table.host);
    const chat = h("section", { class: "panel stack" }, h("h2", null, t("Chat")), this.#chat);
    fill(
      this,
      h(
        "div",
        { class: "page lobby" },
        this.#heading,
        this.#seats,
        h("div", { class: "stack" }, this.#invitation, chat),
      ),
    );
  }
}

/** @param {Table} table */
function news({ seats, host, mine }) {
  const open = seats.filter((seat) => seat.player === "open").length;
  if (host && open > 0)
    return tn(
      "{n} seat is open. Start when you like: bots fill the rest.",
      "{n} seats are open. Start when you like: bots fill the rest.",
      open,
    );
  const away = seats.filter(
    ({ player, online, seat }) => player === "human" && !online && !mine.includes(seat),
  );
  if (host && away.length > 0)
    return t("Not here yet: {teams:and}.", { teams: away.map(({ name }) => name) });
  if (host) return t("Every seat is taken. Start when you are ready.");
  if (mine.length > 0) return t("You are on the start list. The host will start the race.");
  return open > 0
    ? t("Take a seat, or stay and watch.")
    : t("Every seat is taken, but you can stay and watch.");
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function programme(table, game) {
  return [
    table.stages.length > 1 &&
      h(
        "ol",
        { class: "lobby-stages" },
        table.stages.map(({ name }) => h("li", null, name)),
      ),
    h(
      "p",
      { class: "row" },
      table.house_rules
        ? h("span", { class: "tag yellow" }, t("House rules"))
        : h("span", { class: "tag" }, t("Standard rules")),
      optionTags(game, { edition: FIRST_EDITION, ...table.options }),
      h("a", { href: `/rules/${table.game}?table=${table.id}`, target: "_blank" }, t("Read the rules")),
    ),
  ];
}

customElements.define("table-lobby", TableLobby);
