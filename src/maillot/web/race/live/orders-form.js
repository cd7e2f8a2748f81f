/** A team's orders: who leads it, each rider's job, and when each of them asks. */
/** @import { JobOffer, Rider, Schemas, Seat } from "../../types.js" */
/** @import { Scene } from "../scene.js" */
import { gameOf } from "../../games/index.js";
import { checkbox, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tc } from "../../lib/i18n.js";
import { riderTag, teamTag } from "../scene.js";

const ORDERS = [
  { value: "always", label: t("Ask me always") },
  { value: "matters", label: t("When it matters") },
  { value: "auto", label: t("Ride for me") },
];

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {(change: Schemas["Orders"]) => void} send
 */
export function ordersForm({ table, view, jobs: offered = [] }, seat, send) {
  const riders = view.riders.filter((rider) => rider.seat === seat.seat);
  /** Each change carries the whole team's list. @type {Record<"orders" | "jobs", string[]>} */
  const lists = { orders: [...(seat.orders ?? [])], jobs: [...(seat.jobs ?? [])] };
  /**
   * @param {"orders" | "jobs"} name
   * @param {{value: string, label: string}[]} choices
   * @param {Rider} rider
   * @param {string} label
   */
  const menu = (name, choices, rider, label) => {
    const index = riders.indexOf(rider);
    const give = (/** @type {string} */ value) => {
      lists[name][index] = value;
      send({ [name]: lists[name] });
    };
    return select(choices, lists[name][index], give, {
      "data-key": `${name}-${rider.id}`,
      "aria-label": label,
    });
  };
  const jobs = offered.map(({ id, label }) => ({ value: id, label }));
  const helpFor = (/** @type {string} */ job) =>
    job !== "free" && h("small", null, offered.find(({ id }) => id === job)?.help);
  const racing = riders.filter(({ status }) => status !== "out");
  const rows = racing.map((rider) =>
    h(
      "li",
      { class: "race-order" },
      riderTag(rider, rider.id === seat.leader),
      jobs.length > 1 && menu("jobs", jobs, rider, t("Job of {rider}", { rider: rider.name })),
      menu("orders", ORDERS, rider, t("When {rider} asks", { rider: rider.name })),
      helpFor(lists.jobs[riders.indexOf(rider)]),
    ),
  );
  const leader = select(
    [
      { value: "", label: t("Whoever is best placed") },
      ...racing.map(({ id, name }) => ({ value: `${id}`, label: name })),
    ],
    racing.some(({ id }) => id === seat.leader) ? `${seat.leader}` : "",
    (id) => send({ leader: id === "" ? null : Number(id) }),
    { "data-key": `leader-${seat.seat}` },
  );
  return h(
    "fieldset",
    { class: "race-orders" },
    h("legend", { class: table.mine.length < 2 && "visually-hidden" }, teamTag(seat.seat, seat.name)),
    h("label", { class: "race-leader" }, tc("of a team", "Leader"), leader),
    h(
      "p",
      { class: "race-order race-order-titles", "aria-hidden": true },
      jobs.length > 1 && h("small", null, t("His job")),
      h("small", null, t("When he asks you")),
    ),
    h("ul", { class: "bare" }, rows),
    gameOf(table.game).desk.linesUp &&
      checkbox(t("Line up at the start for me"), seat.auto_place ?? false, (auto_place) =>
        send({ auto_place }),
      ),
  );
}

/** @param {JobOffer[]} offered */
export function jobsExplained(offered) {
  const terms = offered.flatMap(({ label, help }) => [h("dt", null, label), h("dd", null, help)]);
  return (
    offered.length > 1 &&
    h("details", { class: "race-jobs" }, h("summary", null, t("What the jobs mean")), h("dl", null, terms))
  );
}
