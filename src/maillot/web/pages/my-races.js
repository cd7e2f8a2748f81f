/** This browser's own races, with those that wait for it first. */
import { get, request } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { confirmDialog } from "../lib/dialog.js";
import { h, refill } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { ago } from "../lib/format.js";
import { setTitle } from "../lib/router.js";

/**
 * @typedef {object} ListedTable
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {boolean} online
 * @property {boolean} practice
 * @property {"lobby" | "racing" | "over" | "damaged"} status
 * @property {number} stage
 * @property {number} stages
 * @property {boolean} host
 * @property {boolean} my_turn
 * @property {string | null} winner
 * @property {number} updated seconds since 1970
 */

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 6;

/**
 * A section that keeps itself up to date until `signal` aborts. It is hidden while there are no races.
 * @param {AbortSignal} signal
 */
export async function myRaces(signal) {
  const titles = new Map((await catalogue()).games.map((game) => [game.id, game.title]));
  const list = h("div", { class: "stack" });
  const section = h("section", { class: "stack" }, h("h2", { class: "ruled" }, "Your races"), list);
  let limit = SHOWN_AT_FIRST;

  async function refresh() {
    try {
      draw(await get("/api/tables", { signal }));
    } catch (error) {
      refill(list, failureNotice(error, refresh));
    }
  }

  /** @param {ListedTable[]} tables */
  function draw(tables) {
    const waiting = tables.filter((table) => table.my_turn);
    const ordered = [...waiting, ...tables.filter((table) => !table.my_turn)];
    const rows = ordered.slice(0, limit).map((table) => raceRow(table, titles.get(table.game), refresh));
    const showAll = () => {
      limit = Number.POSITIVE_INFINITY;
      draw(tables);
    };
    section.hidden = tables.length === 0;
    setTitle(waiting.some((table) => table.online) ? "Your move" : "");
    refill(
      list,
      h("ul", { class: "home-races bare" }, rows),
      tables.length > limit &&
        h(
          "p",
          null,
          h("button", { type: "button", id: "all-races", onclick: showAll }, `Show all ${tables.length}`),
        ),
    );
  }

  await refresh();
  signal.throwIfAborted();
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  return section;
}

/**
 * @param {ListedTable} table
 * @param {string | undefined} game
 * @param {() => unknown} onDeleted
 */
function raceRow(table, game, onDeleted) {
  const remove = whileBusy(async () => {
    const question = `“${table.title}” and its replay will be gone for everybody at the table.`;
    if (!(await confirmDialog("Delete this race?", question, "Delete"))) return;
    await request("DELETE", `/api/tables/${table.id}`);
    await onDeleted();
  });
  const facts = [game, table.online && "online", table.practice && "practice", ago(table.updated * 1000)];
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
        table.my_turn && [h("span", { class: "tag yellow" }, "Your move"), " "],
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
          "aria-label": `Delete ${table.title}`,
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
    lobby: "Waiting for the start",
    racing: stages > 1 ? `Stage ${stage + 1} of ${stages}` : "On the road",
    over: winner ? `Won by ${winner}` : "Finished without a winner",
    damaged: "Damaged: it cannot be opened",
  }[status];
}
