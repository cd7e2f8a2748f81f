/** The player's own races, with those that wait for them first. */

import { get, post, request } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { confirmDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { ago } from "../lib/format.js";
import { t, tn } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";
import { timeLeft } from "../table/settings.js";

/** @typedef {import("../types.js").Schemas["TableListing"]} ListedTable */

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 6;
const PAGE = 30;

/**
 * A section that keeps itself up to date until `signal` aborts. It is hidden while there are no races.
 * @param {AbortSignal} signal
 */
export async function myRaces(signal) {
  const { games } = await catalogue();
  const list = h("div", { class: "stack" });
  const section = h("section", { class: "stack" }, h("h2", { class: "ruled" }, t("Your races")), list);
  let limit = SHOWN_AT_FIRST;

  async function refresh() {
    try {
      // Any unfinished race may wait for this player, and they are few. The finished ones come by the page.
      const [unfinished, finished] = await Promise.all([
        get("/api/tables?finished=false", { signal }),
        finishedRaces(limit + 1, signal),
      ]);
      const tables = [...unfinished, ...finished].sort((one, other) => urgency(other) - urgency(one));
      setTitle(tables.some((table) => table.my_turn && table.online) ? t("Your move") : "");
      section.classList.toggle(
        "has-waiting",
        tables.some((table) => urgency(table) > 0),
      );
      // However many friends are waiting, none is behind "Show more".
      limit = Math.max(limit, tables.filter((table) => table.online && urgency(table) > 0).length);
      draw(tables);
    } catch (error) {
      refill(list, failureNotice(error, refresh));
    }
  }

  /** @param {ListedTable[]} tables */
  function draw(tables) {
    const rows = tables
      .slice(0, limit)
      .map((table) => raceRow(table, games.find(({ id }) => id === table.game)?.title, refresh));
    const onclick = whileBusy(() => {
      limit += PAGE;
      return refresh();
    });
    section.hidden = tables.length === 0;
    refill(
      list,
      h("ul", { class: "home-races bare" }, rows),
      tables.length > limit &&
        h("p", null, h("button", { type: "button", id: "more-races", onclick }, t("Show more"))),
    );
  }

  await refresh();
  signal.throwIfAborted();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return section;
}

/** Friends who wait come first, then news, then a race that waits with nobody else in it. @param {ListedTable} table */
function urgency({ my_turn, online, unread, new_results }) {
  if (my_turn && online) return 3;
  return unread > 0 || new_results ? 2 : Number(my_turn);
}

/**
 * The newest, up to `count` or a little more.
 * @param {number} count
 * @param {AbortSignal} signal
 */
async function finishedRaces(count, signal) {
  const offsets = Array.from({ length: Math.ceil(count / PAGE) }, (_, page) => page * PAGE);
  const pages = offsets.map((offset) =>
    get(`/api/tables?finished=true&limit=${PAGE}&offset=${offset}`, { signal }),
  );
  return (await Promise.all(pages)).flat();
}

/**
 * @param {ListedTable} table
 * @param {string | undefined} game
 * @param {() => unknown} onDeleted
 */
function raceRow(table, game, onDeleted) {
  const remove = whileBusy(async () => {
    if (await (table.host ? deleteRace(table) : leaveRace(table))) await onDeleted();
  });
  const name = { name: table.title };
  const facts = [
    game,
    table.online && table.opponents.length === 0 && t("online"),
    table.practice && t("practice"),
    table.waiting_for && t("waiting for {name}", { name: table.waiting_for }),
    table.my_turn && table.due
      ? t("time left: {time}", { time: timeLeft(Math.max(table.due - Date.now() / 1000, 0)) })
      : ago(table.updated * 1000),
  ];
  return h(
    "li",
    { class: table.my_turn && "waiting" },
    h(
      "a",
      { href: `/table/${table.id}`, "data-key": table.id },
      h("span", { class: "display" }, table.title),
      h(
        "span",
        null,
        table.my_turn && [h("span", { class: "tag yellow" }, t("Your move")), " "],
        table.new_results && [h("span", { class: "tag green" }, t("New results")), " "],
        table.unread > 0 && [
          h("span", { class: "tag blue" }, tn("{n} message", "{n} messages", table.unread)),
          " ",
        ],
        progress(table),
      ),
      table.opponents.length > 0 && h("span", null, t("Against {names:and}", { names: table.opponents })),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "button",
      {
        type: "button",
        class: "small quiet",
        "aria-label": table.host ? t("Delete {name}", name) : t("Remove {name}", name),
        "data-key": `delete:${table.id}`,
        onclick: remove,
      },
      "✕",
    ),
  );
}

/** @param {ListedTable} table */
async function deleteRace({ id, title }) {
  const question = t("“{race}” and its replay will be gone for everybody at the table.", { race: title });
  return (
    (await confirmDialog(t("Delete this race?"), question, t("Delete"))) &&
    request("DELETE", `/api/tables/${id}`)
  );
}

/** @param {ListedTable} table */
async function leaveRace({ id, title, status }) {
  const race = { race: title };
  const question =
    status === "racing"
      ? t("You leave “{race}” for good, and a bot rides your team to the end.", race)
      : status === "lobby"
        ? t("You give up your seat in “{race}”.", race)
        : t("“{race}” goes off your list. The others keep it.", race);
  return (
    (await confirmDialog(t("Remove this race?"), question, t("Remove"))) && post(`/api/tables/${id}/leave`)
  );
}

/** @param {ListedTable} table */
function progress({ status, stage, stages, winner }) {
  return {
    lobby: t("Waiting for the start"),
    racing:
      stages > 1 ? t("Stage {number} of {count}", { number: stage + 1, count: stages }) : t("On the road"),
    over: winner ? t("Won by {winner}", { winner }) : t("Finished without a winner"),
    damaged: t("Damaged: it cannot be opened"),
  }[status];
}
