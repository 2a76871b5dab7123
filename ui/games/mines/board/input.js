// What each gesture means on a cell, whichever device made it.

/** @import { MinesAction, MinesTool } from "../../../../types/wire.js" */
/** @import { Gestures } from "./gestures.js" */
/** @import { MinesRenderer } from "./renderer.js" */
import { vibrate } from "../../../platform/haptics.js";
import { settings } from "../../../platform/profile.js";
import { showHoldResult } from "./hold.js";
import { bindMouse } from "./mouse.js";
import { bindTouch } from "./touch.js";

/**
 * @typedef {object} InputHandlers
 * @property {() => boolean} isPlayable
 * @property {() => MinesTool} tool What a tap on a covered cell does.
 * @property {(action: MinesAction) => Promise<void>} onAction Resolves once the board shows the result.
 */

const HOLD_BUZZ_MS = 35;

/**
 * @param {MinesRenderer} renderer
 * @param {InputHandlers} handlers
 * @param {AbortSignal} signal
 * @returns {() => void} Abandons any gesture under way.
 */
export function bindInput(renderer, { isPlayable, tool, onAction }, signal) {
  const { grid } = renderer;
  /** @param {number} cell */
  const isOpen = (cell) => typeof renderer.faces[cell] === "number";
  /** @param {number} cell */
  const meaningOfTap = (cell) => (isOpen(cell) ? settings.tapToChord && "chord" : tool());
  /** @type {(type: MinesAction["type"] | false, cell: number) => Promise<void>} */
  const act = async (type, cell) => {
    if (!isPlayable()) return;
    grid.focus(cell);
    if (type) await onAction({ type, cell });
  };

  /** @type {Gestures} */
  const gestures = {
    tap: (cell) => act(meaningOfTap(cell), cell),
    // A right button on a number is the first half of a chord, not a wasted click.
    flag: (cell) => act(!isOpen(cell) && "flag", cell),
    chord: (cell) => act("chord", cell),
    canFlag: (cell) => isPlayable() && !isOpen(cell),
    async hold(cell) {
      if (!gestures.canFlag(cell)) return;
      const before = renderer.faces[cell];
      vibrate(HOLD_BUZZ_MS);
      await act("flag", cell);
      const face = renderer.faces[cell];
      if (face !== before && face !== undefined) showHoldResult(grid.cells[cell], face);
    },
    preview(cell, gesture) {
      const meaning =
        cell !== undefined && isPlayable() && (gesture === "chord" ? "chord" : meaningOfTap(cell));
      renderer.press(meaning && meaning !== "flag" ? cell : undefined, meaning === "chord");
    },
  };

  // A screen reader on a phone can only click, so the switch applies here too.
  grid.onActivate((cell) => act(isOpen(cell) ? "chord" : tool(), cell));
  grid.onKey(["f"], gestures.flag);
  const devices = [bindMouse(grid, gestures), bindTouch(grid, gestures, signal)];

  return () => {
    for (const abandon of devices) abandon();
  };
}
