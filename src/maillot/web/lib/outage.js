/** Watches for the server's return, so that no message about its silence outlasts it. */

const PROBE_MS = 2000;

/** @type {Map<Element, () => void>} */
const waiting = new Map();

/**
 * Calls `onReturn` once the server answers again, unless `message` has left the page by then.
 * @param {Element} message
 * @param {() => void} onReturn
 */
export function onServerReturn(message, onReturn) {
  if (waiting.size === 0) setTimeout(probe, PROBE_MS);
  waiting.set(message, onReturn);
}

async function probe() {
  const answer = await fetch("/icon.svg", {
    method: "HEAD",
    cache: "no-store",
    signal: AbortSignal.timeout(2 * PROBE_MS),
  }).catch(() => null);
  for (const [message, onReturn] of waiting) {
    if (answer?.ok && message.isConnected) onReturn();
    if (answer?.ok || !message.isConnected) waiting.delete(message);
  }
  if (waiting.size > 0) setTimeout(probe, PROBE_MS);
}
