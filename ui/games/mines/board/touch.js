// A finger or a pen: a tap, or a hold. Anything doubtful does nothing.

/** @import { Grid } from "../../../board/grid.js" */
/** @import { Gestures } from "./gestures.js" */
import { SLOP } from "../../../board/pan.js";
import { settings } from "../../../platform/profile.js";
import { showHoldProgress } from "./hold.js";

/**
 * @param {Grid} grid
 * @param {Gestures} gestures
 * @param {AbortSignal} signal
 * @returns {() => void} Abandons the gesture under way.
 */
export function bindTouch(grid, gestures, signal) {
  /** @type {{ pointer: number, cell: number, x: number, y: number, timer: number } | undefined} */
  let touch;
  /** @type {HTMLElement | undefined} */
  let ring;

  const abandon = () => {
    if (!touch) return;
    clearTimeout(touch.timer);
    touch = undefined;
    ring?.remove();
    gestures.preview();
  };

  // On the window, so that a second finger anywhere ends the gesture.
  addEventListener("pointerdown", abandon, { capture: true, signal });
  signal.addEventListener("abort", abandon);

  grid.element.addEventListener("pointerdown", (event) => {
    const cell = grid.cellAt(event);
    if (event.pointerType === "mouse" || !event.isPrimary || cell === undefined) return;
    // The button on a pen's barrel is its right click.
    if (event.button !== 0) return gestures.flag(cell);
    const timer = setTimeout(() => {
      abandon();
      gestures.hold(cell);
    }, settings.holdMs);
    touch = { pointer: event.pointerId, cell, x: event.clientX, y: event.clientY, timer };
    gestures.preview(cell, "tap");
    const meaning = gestures.meaningOfHold(cell);
    if (meaning) ring = showHoldProgress(grid.cells[cell], meaning);
  });
  grid.element.addEventListener("pointermove", (event) => {
    if (touch?.pointer !== event.pointerId) return;
    if (Math.hypot(event.clientX - touch.x, event.clientY - touch.y) > SLOP) abandon();
  });
  grid.element.addEventListener("pointerup", (event) => {
    if (touch?.pointer !== event.pointerId) return;
    const { cell } = touch;
    abandon();
    gestures.tap(cell);
  });
  grid.element.addEventListener("pointercancel", abandon);
  grid.element.addEventListener("pointerleave", abandon);
  grid.element.addEventListener("boardmove", abandon);
  return abandon;
}
