/** Single keys that work anywhere on the page, except while typing or in a dialog; and clicks that count once. */

const TYPING = "input:not([type=range], [type=checkbox], [type=radio]), textarea, dialog";
const DOUBLE_TAP = { ms: 300, pixels: 16 };

/**
 * @param {(key: string) => boolean} act says whether it used the key
 * @param {AbortSignal} signal
 */
export function onKey(act, signal) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    const typing = event.target instanceof Element && event.target.closest(TYPING);
    if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // Many keyboards, the French one among them, need Shift for a digit.
    const digit = /^Digit(\d)$/.exec(event.code)?.[1];
    // A list of options keeps its arrows; a key held down must not answer or take back decisions unseen.
    if (event.key.startsWith("Arrow") ? event.target instanceof HTMLSelectElement : event.repeat) return;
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

/**
 * The second half of a double click falls on whatever the first has brought up, such as the next decision.
 * It is dropped, except on a control marked `data-repeats`.
 * @param {HTMLElement} root
 */
export function singleClicksOnly(root) {
  // Safari counts every tap as a first click, so a double tap is told by its time and place.
  /** @type {PointerEvent | undefined} */
  let lastPress;
  let doubleTap = false;
  /** @param {PointerEvent} press */
  const notePress = (press) => {
    doubleTap =
      press.pointerType === "touch" &&
      lastPress !== undefined &&
      press.timeStamp - lastPress.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY) < DOUBLE_TAP.pixels;
    lastPress = press;
  };
  /** @param {MouseEvent} event */
  const drop = (event) => {
    const second = event.detail > 1 || (event.detail === 1 && doubleTap);
    const control = event.target instanceof Element ? event.target.closest("button") : null;
    if (second && control && !control.hasAttribute("data-repeats")) event.stopPropagation();
  };
  root.addEventListener("pointerdown", notePress, { capture: true });
  root.addEventListener("click", drop, { capture: true });
}
