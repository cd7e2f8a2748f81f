/** Inviting friends, and what a member and the organiser can do to a league. */
import { get, post } from "../lib/api.js";
import { field, select } from "../lib/controls.js";
import { confirmDialog, openDialog } from "../lib/dialog.js";
import { fill, h } from "../lib/dom.js";
import { failureNotice, whileBusy } from "../lib/failure.js";
import { compare, t, tn } from "../lib/i18n.js";
import { navigate } from "../lib/router.js";
import { linkBox } from "../table/share.js";
import { nameBox } from "./join.js";
import { inputValue } from "./times.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { League, Show } from "./shapes.js" */

const DAY_SECONDS = 86_400;

/** @param {League} league */
export function invitation({ id, share, capacity }) {
  return h(
    "div",
    { class: "share" },
    h("img", {
      src: `/api/leagues/${id}/qr.svg`,
      alt: t("QR code of the league’s link"),
      width: 148,
      height: 148,
    }),
    h(
      "p",
      null,
      tn(
        "Whoever has the link can join, up to {n} member.",
        "Whoever has the link can join, up to {n} members.",
        capacity,
      ),
    ),
    linkBox(t("Link to this league"), share),
  );
}

/**
 * @param {League} league
 * @param {Show} show
 */
export function tools(league, show) {
  const { id, me, organiser, stages, now } = league;
  const isOrganiser = me?.number === organiser;
  const unclosed = stages.flatMap(({ closes }, stage) => (closes !== null && closes > now ? [stage] : []));
  const isRunning = stages.some(({ closes }) => closes === null || closes > now);
  /** @type {(label: string, work: () => unknown, look?: string) => HTMLElement} */
  const button = (label, work, look) =>
    h(
      "button",
      { type: "button", class: ["small", look], "data-key": label, onclick: whileBusy(work) },
      label,
    );
  return [
    isOrganiser && [
      h("h2", null, t("You are the organiser")),
      h(
        "div",
        { class: "row" },
        unclosed.length > 0 && button(t("Extend a close"), () => extend(league, unclosed, show)),
        league.members > 1 && button(t("Remove a member"), () => remove(league, show)),
        isRunning && button(t("End the league"), () => end(league, show), "danger"),
      ),
    ],
    h(
      "div",
      { class: "row" },
      h(
        "a",
        { class: "button small", href: `/api/leagues/${id}/table.csv`, download: "" },
        t("Table as CSV"),
      ),
      me && button(t("Change my name"), () => rename(id, me.name, show)),
      me && button(t("Leave the league"), () => leave(league), "danger"),
    ),
  ];
}

/**
 * A small form, which stays open with the cause if the server refuses it.
 * @param {string} title
 * @param {Child} body
 * @param {string} yes
 * @param {() => Promise<unknown>} work
 */
function ask(title, body, yes, work) {
  const refusal = h("div", { class: "league-refusal" });
  const onsubmit = whileBusy(() =>
    work().then(
      () => dialog.close(),
      (error) => fill(refusal, failureNotice(error)),
    ),
  );
  const buttons = h(
    "div",
    { class: "row end" },
    h("button", { type: "button", onclick: () => dialog.close() }, t("Cancel")),
    h("button", { class: "primary" }, yes),
  );
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(title, h("form", { class: "stack", onsubmit }, body, refusal, buttons));
}

/**
 * @param {League} league
 * @param {number[]} unclosed
 * @param {Show} show
 */
function extend({ id, stages }, unclosed, show) {
  const closes = h("input", { type: "datetime-local", required: true });
  /** @param {string} stage */
  function suggest(stage) {
    const now = Number(stages[Number(stage)].closes);
    closes.min = inputValue(new Date(now * 1000));
    closes.value = inputValue(new Date((now + DAY_SECONDS) * 1000));
  }
  const choices = unclosed.map((stage) => ({
    value: `${stage}`,
    label: `${stage + 1}. ${stages[stage].name}`,
  }));
  const stage = select(choices, choices[0].value, suggest);
  suggest(stage.value);
  const help = t("On your own clock. Stages are ridden in order, so later ones will close no sooner.");
  ask(
    t("Extend a close"),
    [field(t("Stage"), stage), field(t("New close"), closes, help)],
    t("Extend"),
    async () =>
      show(
        await post(`/api/leagues/${id}/stages/${stage.value}/extend`, {
          closes: Date.parse(closes.value) / 1000,
        }),
      ),
  );
}

/**
 * @param {League} league
 * @param {Show} show
 */
async function remove({ id, organiser, rankings }, show) {
  const { rows } = await get(`/api/leagues/${id}/rankings/${rankings[0].id}`);
  const others = rows
    .filter(({ member }) => member !== organiser)
    .sort((one, other) => compare(one.name, other.name));
  const choices = [
    { value: "", label: "" },
    ...others.map(({ member, name }) => ({ value: `${member}`, label: name })),
  ];
  const member = select(choices, "", () => {}, { required: true });
  const warning = h(
    "p",
    null,
    t("Their rides and their chat go with them, and they cannot join again. This cannot be undone."),
  );
  ask(t("Remove a member"), [field(t("Member"), member), warning], t("Remove"), async () =>
    show(await post(`/api/leagues/${id}/members/${member.value}/remove`)),
  );
}

/**
 * @param {League} league
 * @param {Show} show
 */
async function end({ id }, show) {
  const question = t(
    "Every stage that somebody has begun closes now, and a bot rides it for those who have not. The later stages are dropped. This cannot be undone.",
  );
  if (await confirmDialog(t("End the league?"), question, t("End the league")))
    show(await post(`/api/leagues/${id}/end`));
}

/**
 * @param {string} id
 * @param {string} name
 * @param {Show} show
 */
function rename(id, name, show) {
  const box = nameBox(name, { required: true });
  ask(t("Change my name"), field(t("Your name"), box), t("Save"), async () =>
    show(await post(`/api/leagues/${id}/join`, { name: box.value })),
  );
}

/** @param {League} league */
async function leave({ id, members, me, organiser }) {
  let question = t("You leave the table. Your rides are kept, and the link brings you back to them.");
  if (me?.number === organiser) question += ` ${t("The member of longest standing becomes the organiser.")}`;
  if (members === 1) question = t("You are its only member, so the league and its rides will be deleted.");
  if (!(await confirmDialog(t("Leave the league?"), question, t("Leave the league")))) return;
  await post(`/api/leagues/${id}/leave`);
  navigate("/leagues");
}
