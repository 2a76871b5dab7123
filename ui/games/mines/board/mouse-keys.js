// Once the mouse has moved, keys act on the cell under it, until the cursor is moved instead.

/** @import { Grid } from "../../../board/grid.js" */
import { shortcutOf } from "../../../platform/keys.js";

const MOVES_FOCUS = /^(arrow.*|page.*|home|end|tab)$/;

/**
 * With no cell under the mouse, a key goes on to whatever has the focus.
 * @param {Grid} grid
 * @param {Partial<Record<string, (cell: number) => unknown>>} keys By their names in lower case.
 * @param {() => boolean} isPlayable
 * @param {AbortSignal} signal
 */
export function bindKeysAtMouse(grid, keys, isPlayable, signal) {
  let mouse = { clientX: -1, clientY: -1 };
  let isAiming = false;
  /** @type {Element | null} A button that was clicked keeps the focus, but not these keys. */
  let focusedBefore = null;

  /** @param {boolean} aiming */
  const setAiming = (aiming) => {
    isAiming = aiming;
    grid.element.classList.toggle("aimed", aiming);
  };

  /** @param {PointerEvent} event */
  const onMove = ({ pointerType, clientX, clientY, target }) => {
    // WebKit also reports a still mouse when the board scrolls under it.
    if (pointerType !== "mouse" || (clientX === mouse.clientX && clientY === mouse.clientY)) return;
    mouse = { clientX, clientY };
    focusedBefore = document.activeElement;
    setAiming(target instanceof Node && grid.element.contains(target));
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = shortcutOf(event);
    if (MOVES_FOCUS.test(key)) setAiming(false);
    const act = keys[key];
    if (!act || !isAiming || !isPlayable()) return;
    const focused = document.activeElement;
    if (focused !== focusedBefore && !grid.element.contains(focused)) return;
    const cell = grid.cellAt(mouse);
    if (cell === undefined) return;
    event.preventDefault();
    if (!event.repeat) act(cell);
  };

  addEventListener("pointermove", onMove, { signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  document.documentElement.addEventListener("mouseleave", () => setAiming(false), { signal });
  // Such as to a hint's cell, so that Enter carries the hint out.
  grid.element.addEventListener("cursormove", () => {
    if (isAiming && grid.cellAt(mouse) !== grid.cursor) setAiming(false);
  });
}
