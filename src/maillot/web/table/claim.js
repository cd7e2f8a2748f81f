/** Arriving by a personal link. */

import { post } from "../lib/api.js";
import { attempt } from "../lib/failure.js";
import { t } from "../lib/i18n.js";
import { replaceAddress } from "../lib/router.js";
import { toast } from "../lib/toast.js";

/**
 * A link opened in a tab that shows its table already changes only the fragment, and loads no page.
 * @param {string} table
 * @param {AbortSignal} signal
 */
export function claimLinkedSeats(table, signal) {
  addEventListener("hashchange", () => claimSeats(table), { signal });
  return claimSeats(table);
}

/**
 * Moves the seats of the `#key=` in the address to this browser. After a refusal the visitor watches.
 * @param {string} table
 */
async function claimSeats(table) {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  // The key must not stay in the address bar, where it would be shared by mistake.
  replaceAddress(location.pathname + location.search);
  await attempt(async () => {
    await post(`/api/tables/${table}/claim`, { key });
    toast(t("Your seat is now on this device."));
  });
}
