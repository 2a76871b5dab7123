// A second button fires `pointermove`, not `pointerdown`, so this follows `buttons` throughout.

/** @import { Grid } from "../../../board/grid.js" */
/** @import { Gestures } from "./gestures.js" */
import { IS_APPLE } from "../../../platform/system.js";

const [LEFT, RIGHT, MIDDLE] = [1, 2, 4];

/**
 * @param {Grid} grid
 * @param {Gestures} gestures
 * @returns {() => void} Abandons the gesture under way.
 */
export function bindMouse(grid, gestures) {
  let held = 0;
  /** @type {"tap" | "chord" | undefined} What letting go of a button will do. */
  let armed;

  const abandon = () => {
    held = 0;
    armed = undefined;
    gestures.preview();
  };

  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerType !== "mouse" || (held === 0 && event.type !== "pointerdown")) return;
    const cell = grid.cellAt(event);
    if (event.type === "pointerdown") {
      // A press on its own means that any earlier release went missing.
      abandon();
      // On macOS this is a right click, and its release may never come.
      if (IS_APPLE && event.ctrlKey) {
        if (cell !== undefined) gestures.flag(cell);
        return;
      }
      grid.element.setPointerCapture(event.pointerId);
    }
    const buttons = event.type === "pointerup" ? 0 : event.buttons & (LEFT | RIGHT | MIDDLE);
    const [pressed, released] = [buttons & ~held, held & ~buttons];
    held = buttons;

    if (released) {
      if (armed && cell !== undefined) gestures[armed](cell);
      armed = undefined;
    } else if (pressed && buttons === RIGHT) {
      if (cell !== undefined) gestures.flag(cell);
    } else if (pressed) {
      armed = buttons === LEFT ? "tap" : "chord";
    }
    gestures.preview(armed && cell, armed);
  };

  grid.element.addEventListener("pointerdown", follow);
  grid.element.addEventListener("pointermove", follow);
  grid.element.addEventListener("pointerup", follow);
  grid.element.addEventListener("pointercancel", abandon);
  grid.element.addEventListener("boardmove", abandon);
  // The middle button would start Windows' automatic scrolling.
  grid.element.addEventListener("mousedown", (event) => {
    if (event.button === 1) event.preventDefault();
  });
  return abandon;
}
