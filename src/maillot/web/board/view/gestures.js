/** Turns dragging, pinching, the wheel and keys into moves of the camera. */

/** @typedef {{x: number, y: number}} Point */

/**
 * @typedef {object} Hands
 * @property {(across: number, down: number) => void} pan
 * @property {(factor: number, fixed?: Point) => void} magnify
 * @property {(point: Point, target: EventTarget | null) => void} tap
 * @property {() => void} overview
 * @property {() => void} follow
 */

/** A press that moves further than this many pixels is a drag. */
const TAP = 6;
const KEY_PAN = 90;
export const ZOOM_STEP = 1.4;

/** On a page longer than the window the wheel belongs to the page, and zooms only with Ctrl. */
const pageScrolls = () => document.documentElement.scrollHeight > innerHeight + 1;

/** A pinch on a touchpad arrives as a small turn of the wheel with Ctrl held. @param {WheelEvent} event */
function wheelZoom({ deltaY, deltaMode, ctrlKey }) {
  const factor = Math.exp(-deltaY / (deltaMode ? 20 : ctrlKey ? 120 : 500));
  return Math.max(1 / ZOOM_STEP, Math.min(ZOOM_STEP, factor));
}

/**
 * @param {HTMLElement} surface
 * @param {Hands} hands
 */
export function listen(surface, hands) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  let travelled = 0;

  const pointOf = (/** @type {MouseEvent} */ event) => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) {
      pressed.clear();
      travelled = 0;
    }
    pressed.set(event.pointerId, pointOf(event));
  });

  surface.addEventListener("pointermove", (event) => {
    const before = pressed.get(event.pointerId);
    if (!before || !event.buttons) return;
    const now = pointOf(event);
    pressed.set(event.pointerId, now);
    travelled += Math.hypot(now.x - before.x, now.y - before.y);
    if (travelled <= TAP) return;
    surface.setPointerCapture(event.pointerId);
    hands.pan((before.x - now.x) / pressed.size, (before.y - now.y) / pressed.size);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return;
    const [was, is] = [before, now].map(({ x, y }) => Math.max(1, Math.hypot(x - other.x, y - other.y)));
    hands.magnify(is / was, { x: (now.x + other.x) / 2, y: (now.y + other.y) / 2 });
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    surface.addEventListener(type, (event) => pressed.delete(event.pointerId));
  }

  surface.addEventListener("click", (event) => {
    if (travelled <= TAP) hands.tap(pointOf(event), event.target);
  });

  surface.addEventListener(
    "wheel",
    (event) => {
      const sideways = Math.abs(event.deltaX) > Math.abs(event.deltaY);
      if (!sideways && !event.ctrlKey && pageScrolls()) return;
      event.preventDefault();
      if (sideways) hands.pan(event.deltaX, 0);
      else hands.magnify(wheelZoom(event), pointOf(event));
    },
    { passive: false },
  );

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => hands.pan(-KEY_PAN, 0),
    ArrowRight: () => hands.pan(KEY_PAN, 0),
    ArrowUp: () => hands.pan(0, -KEY_PAN),
    ArrowDown: () => hands.pan(0, KEY_PAN),
    "+": () => hands.magnify(ZOOM_STEP),
    "=": () => hands.magnify(ZOOM_STEP),
    "-": () => hands.magnify(1 / ZOOM_STEP),
    0: hands.overview,
    f: hands.follow,
    F: hands.follow,
  };
  surface.addEventListener("keydown", (event) => {
    if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  });
}
