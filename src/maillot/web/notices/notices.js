/** Being told. Each device asks for itself; its pages then listen, and it takes pushes where it can. */
import { get } from "../lib/api.js";
import { t } from "../lib/i18n.js";
import { navigate, setAlert } from "../lib/router.js";
import { load, save } from "../lib/storage.js";
import { toast } from "../lib/toast.js";
import { Line, onSignOfLife } from "./line.js";
import { askPermission, clearNotices, showNotice, subscribe, unsubscribe } from "./system.js";

const line = new Line(announce);

/** @type {import("./system.js").Settings} */
let settings = { push_key: null, subscribed: false, subscribed_elsewhere: false };
let begun = Promise.resolve();

/** Safari may clear the storage of a device whose subscription lives on. */
export const isWanted = () => load("notices", false) || settings.subscribed;

/** Settles once the server has been asked. */
export const noticeSettings = () => begun.then(() => settings);

/** Once, as the client starts. A failure leaves the open page to do the telling. */
export function startNotices() {
  begun = refresh().catch(() => {});
  addEventListener("storage", listenIfOfUse);
  document.addEventListener("visibilitychange", () => document.hidden || pageShown());
}

export function pageShown() {
  line.report();
  if (!document.hidden) clearNotices(location.pathname).catch(() => {});
}

/** @param {boolean} wanted */
export async function wantNotices(wanted) {
  if (wanted) await askPermission();
  else settings = await unsubscribe();
  save("notices", wanted);
  await refresh();
}

async function refresh() {
  listenIfOfUse();
  settings = await get("/api/notices");
  listenIfOfUse();
  if (isWanted()) settings = await subscribe(settings);
}

/** A player who plays here should not have their phone ring at every move, so then this page reports too. */
function listenIfOfUse() {
  if (isWanted() || settings.subscribed_elsewhere) line.open();
  else line.close();
}

/** @param {import("./line.js").Notice} notice */
function announce(notice) {
  if (!isWanted()) return;
  const { title, body, url } = notice;
  setAlert(title);
  onSignOfLife(() => setAlert(""));
  if (location.pathname !== url) {
    const action = { label: t("Go there"), run: () => navigate(url) };
    toast(`${title}\n${body}`, { action, polite: true });
  }
  if (!settings.subscribed) showNotice(notice).catch(() => {});
}
