/** Single keys that work anywhere on the page, except while typing or in a dialog. */

/**
 * @param {(key: string) => boolean} act says whether it used the key
 * @param {AbortSignal} signal
 */
export function onKey(act, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.closest("input:not([type=range], [type=checkbox]), select, textarea, dialog");
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // Many keyboards, the French one among them, need Shift for a digit.
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    // A digit held down must not answer the next decision unseen.
    if (digit && event.repeat) return;
    if (act(digit ?? event.key.toLowerCase())) event.preventDefault();
  };
  document.addEventListener("keydown", listener, { signal });
}

/**
 * Presses the control that declares this key in `aria-keyshortcuts`, if one is on show.
 * @param {Element} root
 * @param {string} key
 */
export function pressShortcut(root, key) {
  const controls = root.querySelectorAll(`[aria-keyshortcuts="${CSS.escape(key)}" i]:not(:disabled)`);
  const control = [...controls].find((found) => found.checkVisibility({ visibilityProperty: true }));
  if (control instanceof HTMLElement) control.click();
  return control !== undefined;
}
