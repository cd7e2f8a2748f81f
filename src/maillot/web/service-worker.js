/** Shows pushed notices, and opens their pages. It caches nothing, so an upgrade needs only a reload. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Safari ends a subscription whose pushes show nothing, so the server decides which are needed.
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));
worker.addEventListener("message", (event) => event.waitUntil(show(event.data)));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(bringUp(event.notification.tag));
});

worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

/** @param {{title: string, body: string, url: string}} notice */
function show({ title, body, url }) {
  const options = { body, tag: url, renotify: true, icon: "/icons/192.png" };
  return worker.registration.showNotification(title, options);
}

/** Another open page may hold work, so it is never sent elsewhere. @param {string} path */
async function bringUp(path) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const page = pages.find(({ url }) => new URL(url).pathname === path);
  await (page ? page.focus() : worker.clients.openWindow(path));
}

async function subscribeAgain() {
  const { push_key: applicationServerKey } = await (await fetch("/api/notices")).json();
  const subscription = await worker.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey,
  });
  const headers = { "Content-Type": "application/json" };
  await fetch("/api/notices/subscription", { method: "PUT", headers, body: JSON.stringify(subscription) });
}
