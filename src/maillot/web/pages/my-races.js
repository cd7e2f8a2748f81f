/** This browser's own races, with those that wait for it first. */

import { get, request } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { confirmDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { ago } from "../lib/format.js";
import { t } from "../lib/i18n.js";
import { setTitle } from "../lib/router.js";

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
      const waiting = unfinished.filter((table) => table.my_turn);
      setTitle(waiting.some((table) => table.online) ? t("Your move") : "");
      draw([...waiting, ...unfinished.filter((table) => !table.my_turn), ...finished]);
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
    const question = t("“{race}” and its replay will be gone for everybody at the table.", {
      race: table.title,
    });
    if (!(await confirmDialog(t("Delete this race?"), question, t("Delete")))) return;
    await request("DELETE", `/api/tables/${table.id}`);
    await onDeleted();
  });
  const facts = [
    game,
    table.online && t("online"),
    table.practice && t("practice"),
    ago(table.updated * 1000),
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
        progress(table),
      ),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    table.host &&
      h(
        "button",
        {
          type: "button",
          class: "small quiet",
          "aria-label": t("Delete {name}", { name: table.title }),
          "data-key": `delete:${table.id}`,
          onclick: remove,
        },
        "✕",
      ),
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
