/** The browser's own notices, and its push subscription. Both need HTTPS or localhost. */
import { request } from "../lib/api.js";

/** @import { Schemas } from "../types.js" */
/** @typedef {Schemas["NoticeSettings"]} Settings */

const SUBSCRIPTION = "/api/notices/subscription";
const PATIENCE_MS = 20_000;

/** @returns {NotificationPermission | "absent"} */
export const permission = () =>
  "Notification" in window && "serviceWorker" in navigator ? Notification.permission : "absent";

/** An iPhone has notices only for a site that is on its Home Screen. */
export const needsHomeScreen = () =>
  permission() === "absent" && Reflect.get(navigator, "standalone") === false;

/** Browsers show the question only straight after a click. */
export async function askPermission() {
  if (permission() === "default") await Notification.requestPermission();
}

async function registration() {
  await navigator.serviceWorker.register("/service-worker.js");
  return navigator.serviceWorker.ready;
}

/** @param {Schemas["NoticeMessage"]} notice */
export async function showNotice(notice) {
  if (permission() === "granted") (await registration()).active?.postMessage(notice);
}

/** Takes away what was shown about a page. @param {string} path */
export async function clearNotices(path) {
  if (permission() !== "granted") return;
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications?.({ tag: path });
  for (const notice of shown ?? []) notice.close();
}

/**
 * Subscribes, or tells the server again of the subscription, and so of the language.
 * @param {Settings} settings
 * @returns {Promise<Settings>}
 */
export async function subscribe(settings) {
  if (!settings.push_key || permission() !== "granted") return settings;
  const { pushManager } = await registration();
  // One that the server lacks has expired, or is signed for another server that had this address.
  if (!settings.subscribed) await (await pushManager.getSubscription())?.unsubscribe();
  // A browser that cannot reach its push service may never say so.
  const subscription = await Promise.race([
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: settings.push_key }),
    new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS)),
  ]);
  return subscription ? (await request("PUT", SUBSCRIPTION, subscription)).json() : settings;
}

/** @returns {Promise<Settings>} */
export async function unsubscribe() {
  const settings = await (await request("DELETE", SUBSCRIPTION)).json();
  const registered = await navigator.serviceWorker?.getRegistration();
  await (await registered?.pushManager?.getSubscription())?.unsubscribe();
  return settings;
}
