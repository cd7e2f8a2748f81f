/** One way to follow a drag, by mouse, pen or finger. */
import { uniqueId } from "../lib/dom.js";

/**
 * Calls `onMove` until the pointer is lifted. It listens on the window, because a drag redraws what it began on.
 * @param {PointerEvent} start
 * @param {(event: PointerEvent, gesture: string) => void} onMove `gesture` names this drag for undo
 * @param {() => void} [onEnd]
 */
export function followDrag(start, onMove, onEnd) {
  if (start.button !== 0 || !start.isPrimary) return;
  start.preventDefault();
  const gesture = uniqueId("drag");
  const drag = new AbortController();
  const end = () => {
    drag.abort();
    onEnd?.();
  };
  addEventListener("pointermove", (event) => event.isPrimary && onMove(event, gesture), {
    signal: drag.signal,
  });
  addEventListener("pointerup", end, { signal: drag.signal });
  addEventListener("pointercancel", end, { signal: drag.signal });
  onMove(start, gesture);
}
