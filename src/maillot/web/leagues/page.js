/** A league's page. It keeps itself up to date for as long as somebody is looking at it. */
import { ApiError, get } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { openDialog } from "../lib/dialog.js";
import { fill, h, loadStyles, refill } from "../lib/dom.js";
import { attempt, failurePage } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { optionTags } from "../lib/options.js";
import { setTitle } from "../lib/router.js";
import { noticesButton } from "../notices/button.js";
import { botLabel } from "../table/bots.js";
import { unreachableNotice } from "../table/share.js";
import { calendar } from "./calendar.js";
import { tourChart } from "./chart.js";
import { Chat } from "./chat.js";
import { joinForm } from "./join.js";
import { classifications, skillRanking } from "./rankings.js";
import { stageSheet } from "./stage-sheet.js";
import { finalPodium, stageOfTheDay, today } from "./today.js";
import { invitation, tools } from "./tools.js";
import { membersOf, PACES } from "./words.js";

/** @import { Catalogue } from "../lib/catalogue.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { League } from "./shapes.js" */

for (const sheet of ["../results/results.css", "../table/table.css", "./league.css"])
  loadStyles(import.meta.resolve(sheet));

const POLL_MS = 4000;
const EAGER_POLL_MS = 1000;
/** Even with no news, "closes in 5 minutes" goes stale. */
const STALE_SECONDS = 60;
const RIDES_SHOWN = 20;

/** @type {import("../lib/router.js").Page} */
export default async function leaguePage({ params, signal }) {
  try {
    const [league, offer] = await Promise.all([get(`/api/leagues/${params.id}`, { signal }), catalogue()]);
    const page = new LeaguePage(league, offer, signal);
    await page.show(league);
    page.watch();
    return page.element;
  } catch (error) {
    if (isGone(error)) return failurePage(t("No such league"), error);
    throw error;
  }
}

/** @param {unknown} error */
const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @param {string} look */
const panel = (look) => h("section", { class: `panel stack ${look}` });

class LeaguePage {
  #head = h("header", { class: "league-head" });
  #today = h("div", { class: "stack" });
  #door = h("div", { class: "league-door" });
  #table = panel("league-table");
  #skill = panel("league-skill");
  #rides = panel("league-stage");
  #chart = panel("league-chart");
  #calendar = panel("league-days");
  #invite = panel("league-invite");
  #tools = h("section", { class: "stack league-tools" });
  #notices = noticesButton(t("Tell me when a stage opens"));
  /** What each part was last drawn from, so that one with no news keeps its focus and its scroll. */
  #drawn = new Map();
  /** @type {number | null} The stage that the reader has turned to. */
  #stage = null;
  #classification = "";
  #showings = 0;
  #league;
  #offer;
  #signal;
  #chat;

  /**
   * @param {League} league
   * @param {Catalogue} offer
   * @param {AbortSignal} signal
   */
  constructor(league, offer, signal) {
    this.#league = league;
    this.#offer = offer;
    this.#signal = signal;
    this.#chat = new Chat(league.id, () => this.#catchUp());
    const main = [
      h("section", { class: "panel stack league-today" }, this.#today, this.#door),
      h("div", { class: "league-rankings" }, this.#table, this.#skill),
      this.#rides,
      this.#chart,
    ];
    const side = [this.#invite, this.#calendar, this.#chat.element, this.#tools];
    this.element = h(
      "div",
      { class: "page stack league" },
      this.#head,
      h(
        "div",
        { class: "league-body" },
        h("div", { class: "stack" }, main),
        h("div", { class: "stack" }, side),
      ),
    );
  }

  /** @param {League} league */
  show = async (league) => {
    const showing = ++this.#showings;
    const current = stageOfTheDay(league);
    const shown = Math.min(this.#stage ?? current, league.stages.length - 1);
    const sheetOf = (/** @type {number} */ stage) =>
      get(`/api/leagues/${league.id}/stages/${stage}?limit=${RIDES_SHOWN}`, { signal: this.#signal });
    const [sheet, todays = sheet] =
      shown < 0 ? [] : await Promise.all([...new Set([shown, current])].map(sheetOf));
    if (showing !== this.#showings) return;
    this.#league = league;
    setTitle(league.name);
    const { me, door, status, rankings, stages, members, now } = league;
    const isOver = status === "over" && (me !== null || door !== "open");
    const canInvite = me !== null && stages.some(({ closes }) => closes === null || closes > now);
    const states = stages.map(({ opens, closes }) => [opens <= now, (closes ?? now + 1) <= now]);
    const choice = {
      chosen: this.#classification,
      onChoose: (/** @type {string} */ id) => (this.#classification = id),
    };

    this.#draw(this.#head, [league.name, members, canInvite], () => this.#heading(league, canInvite));
    this.#draw(this.#today, isOver ? rankings[0] : league, () =>
      isOver || !todays ? finalPodium(league) : today(league, current, todays.course),
    );
    this.#draw(this.#door, [me === null, door], () => !me && door !== "over" && joinForm(league, this.show));
    this.#draw(this.#table, [rankings, me?.number], () => classifications(league, choice));
    this.#draw(this.#skill, [rankings[1], me?.number], () => skillRanking(league));
    this.#draw(this.#rides, [sheet, me?.number], () => sheet && stageSheet(league, sheet, this.#turnTo));
    this.#draw(this.#chart, league.chart, () => tourChart(league));
    this.#draw(this.#calendar, [stages, states], () =>
      calendar(league, (stage) => this.#turnTo(stage, true)),
    );
    const isAlone = canInvite && members === 1 && !league.daily;
    this.#draw(
      this.#invite,
      isAlone,
      () => isAlone && [h("h2", null, t("Invite friends")), this.#invitation()],
    );
    this.#draw(this.#tools, [stages, states, members, me?.name, league.organiser], () => [
      canInvite && this.#notices,
      tools(league, this.show),
    ]);
    this.#chat.element.hidden = !me || (members === 1 && league.daily);
  };

  async watch() {
    const wake = () => this.#catchUp();
    document.addEventListener("visibilitychange", wake, { signal: this.#signal });
    while (!this.#signal.aborted) {
      await wake();
      const { me, stages } = this.#league;
      const isAwaited = me?.next.errand === "settling" || stages.some(({ mine }) => mine?.skill === null);
      await new Promise((resume) => setTimeout(resume, isAwaited ? EAGER_POLL_MS : POLL_MS));
    }
  }

  /** A failure is left to the next try, unless the league has gone. */
  async #catchUp() {
    if (document.hidden) return;
    const { id } = this.#league;
    const signal = this.#signal;
    try {
      const news = await get(`/api/leagues/${id}/news?after=${this.#chat.last}`, { signal });
      this.#chat.add(news.chat);
      if (isOutOfDate(this.#league, news)) await this.show(await get(`/api/leagues/${id}`, { signal }));
    } catch (error) {
      if (isGone(error) && this.element.querySelector(".league-body"))
        fill(this.element, failurePage(t("No such league"), error));
    }
  }

  /**
   * @param {number} stage
   * @param {boolean} [fromAfar]
   */
  #turnTo = async (stage, fromAfar) => {
    this.#stage = stage;
    await attempt(() => this.show(this.#league));
    if (fromAfar) this.#rides.scrollIntoView({ block: "nearest" });
  };

  /**
   * @param {HTMLElement} part
   * @param {unknown} from
   * @param {() => Child} draw
   */
  #draw(part, from, draw) {
    const source = JSON.stringify(from);
    if (this.#drawn.get(part) === source) return;
    this.#drawn.set(part, source);
    refill(part, draw());
    part.hidden = !part.hasChildNodes();
  }

  #invitation() {
    return [!this.#offer.reachable && unreachableNotice(), invitation(this.#league)];
  }

  /**
   * @param {League} league
   * @param {boolean} canInvite
   */
  #heading(league, canInvite) {
    const game = this.#offer.games.find(({ id }) => id === league.game);
    const tags = [
      membersOf(league.members),
      PACES[league.pace],
      t("Rivals: {bot}", { bot: botLabel(league.bot) }),
    ];
    const invite = () => openDialog(t("Invite friends"), this.#invitation());
    return [
      h(
        "div",
        null,
        h(
          "p",
          { class: "eyebrow" },
          [game?.title, league.title !== league.name && league.title].filter(Boolean).join(" · "),
        ),
        h("h1", null, h("bdi", null, league.name)),
        h(
          "p",
          { class: "row league-tags" },
          tags.map((tag) => h("span", { class: "tag" }, tag)),
          game && optionTags(game, { ...league.options, edition: league.edition }),
          league.house_rules && h("span", { class: "tag yellow" }, t("House rules")),
        ),
      ),
      canInvite &&
        h("button", { type: "button", "data-key": "invite", onclick: invite }, t("Invite friends")),
    ];
  }
}

/**
 * @param {League} league
 * @param {{revision: number, now: number}} news
 */
function isOutOfDate({ revision, now, stages, grace }, news) {
  const moments = stages.flatMap(({ opens, closes }) =>
    closes === null ? [opens] : [opens, closes, closes + grace],
  );
  const hasPassed = (/** @type {number} */ at) => now < at && at <= news.now;
  return revision !== news.revision || [now + STALE_SECONDS, ...moments].some(hasPassed);
}
