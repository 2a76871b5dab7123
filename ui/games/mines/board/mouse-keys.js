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
  /** @type {Element | null} A button that was clicked keeps the focus, but not these keys. */
  let focusedBefore = null;

  const stopAiming = () => {
    grid.aim = undefined;
  };

  /** @param {PointerEvent} event */
  const onMove = ({ pointerType, clientX, clientY, target }) => {
    // WebKit also reports a still mouse when the board scrolls under it.
    if (pointerType !== "mouse" || (clientX === mouse.clientX && clientY === mouse.clientY)) return;
    mouse = { clientX, clientY };
    focusedBefore = document.activeElement;
    const isOnBoard = target instanceof Node && grid.element.contains(target);
    grid.aim = isOnBoard ? mouse : undefined;
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = shortcutOf(event);
    if (MOVES_FOCUS.test(key)) stopAiming();
    const act = keys[key];
    if (!act || !isPlayable()) return;
    const focused = document.activeElement;
    if (focused !== focusedBefore && !grid.element.contains(focused)) return;
    const cell = grid.aimedCell;
    if (cell === undefined) return;
    event.preventDefault();
    if (!event.repeat) act(cell);
  };

  addEventListener("pointermove", onMove, { signal });
  addEventListener("keydown", onKey, { capture: true, signal });
  document.documentElement.addEventListener("mouseleave", stopAiming, { signal });
}
