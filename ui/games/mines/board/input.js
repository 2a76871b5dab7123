// What each gesture means on a cell, whichever device made it.

/** @import { MinesAction, MinesTool } from "../../../../types/wire.js" */
/** @import { Gestures } from "./gestures.js" */
/** @import { MinesRenderer } from "./renderer.js" */
import { vibrate } from "../../../platform/haptics.js";
import { settings } from "../../../platform/profile.js";
import { showHoldResult } from "./hold.js";
import { markCycle } from "./mark-cycle.js";
import { bindMouse } from "./mouse.js";
import { bindKeysAtMouse } from "./mouse-keys.js";
import { bindTouch } from "./touch.js";

/**
 * @typedef {object} InputHandlers
 * @property {() => boolean} isPlayable
 * @property {() => MinesTool} tool What a tap on a covered cell does.
 * @property {(action: MinesAction) => Promise<void>} onAction Resolves once the board shows the result.
 */

const HOLD_BUZZ_MS = 35;
/** An exercise teaches the chord, and must not find the player's mines for them. */
const TAPS_IN_EXERCISE = { tapToChord: true, tapToFlag: false };

/**
 * @param {MinesRenderer} renderer
 * @param {InputHandlers} handlers
 * @param {AbortSignal} signal
 * @returns {() => void} Abandons any gesture under way.
 */
export function bindInput(renderer, { isPlayable, tool, onAction }, signal) {
  const { grid } = renderer;
  const mark = markCycle(renderer, onAction);
  /** @param {number} cell */
  const isOpen = (cell) => typeof renderer.faces[cell] === "number";
  const taps = () => (renderer.isExercise ? TAPS_IN_EXERCISE : settings);
  let unansweredOpens = 0;

  /**
   * A game that starts in Flag mode has nothing to flag yet, so its first tap opens. Where the
   * board names a cell to start at, any other may be a mine.
   * @param {number} cell
   */
  const toolAt = (cell) => {
    const mayStart = settings.startInFlagMode && (renderer.start ?? cell) === cell;
    const hasStarted = () => unansweredOpens > 0 || renderer.faces.some((_, at) => isOpen(at));
    return mayStart && !hasStarted() ? "open" : tool();
  };

  /** @param {number} cell */
  const meaningOfActivation = (cell) => {
    if (!isOpen(cell)) return toolAt(cell);
    return taps().tapToFlag ? "chordOrFlag" : "chord";
  };

  /** @param {number} cell */
  const meaningOfTap = (cell) => {
    if (!isOpen(cell) || taps().tapToChord) return meaningOfActivation(cell);
    // With chords switched off, a tap may still flag round a number that lacks flags.
    const flags = renderer.around(cell).filter((at) => renderer.faces[at] === "flag").length;
    // Otherwise it changes nothing, and is sent only to be counted as a click.
    return taps().tapToFlag && flags !== renderer.faces[cell] ? "chordOrFlag" : "open";
  };

  /** @param {number} cell */
  const open = async (cell) => {
    unansweredOpens++;
    await onAction({ type: "open", cell }).finally(() => unansweredOpens--);
  };

  /** @type {(type: MinesAction["type"] | false, cell: number) => Promise<void>} */
  const act = async (type, cell) => {
    if (!isPlayable()) return;
    grid.focus(cell);
    if (type === "flag") await mark(cell);
    else if (type === "open") await open(cell);
    else if (type) await onAction({ type, cell });
  };

  /** @type {Gestures} */
  const gestures = {
    tap: (cell) => act(meaningOfTap(cell), cell),
    // A right button on a number is the first half of a chord, not a wasted click.
    flag: (cell) => act(!isOpen(cell) && "flag", cell),
    chord: (cell) => act("chord", cell),
    meaningOfHold(cell) {
      if (!isPlayable() || isOpen(cell)) return undefined;
      if (tool() === "open") return "flag";
      return renderer.faces[cell] === "flag" ? undefined : "open";
    },
    async hold(cell) {
      const meaning = gestures.meaningOfHold(cell);
      if (!meaning) return;
      const before = renderer.lookOf(cell);
      vibrate(HOLD_BUZZ_MS);
      await act(meaning, cell);
      const look = renderer.lookOf(cell);
      if (look !== before && look !== undefined) showHoldResult(grid.cells[cell], look);
    },
    preview(cell, gesture) {
      const meaning =
        cell !== undefined && isPlayable() && (gesture === "chord" ? "chord" : meaningOfTap(cell));
      const isChord = meaning === "chord" || meaning === "chordOrFlag";
      renderer.press(isChord || meaning === "open" ? cell : undefined, isChord);
    },
  };

  // A screen reader on a phone can only click, so the switch applies here too.
  /** @param {number} cell */
  const activate = (cell) => act(meaningOfActivation(cell), cell);
  grid.onActivate(activate);
  grid.onKey(["f"], gestures.flag);
  bindKeysAtMouse(grid, { enter: activate, " ": activate, f: gestures.flag }, isPlayable, signal);
  const devices = [bindMouse(grid, gestures), bindTouch(grid, gestures, signal)];

  return () => {
    for (const abandon of devices) abandon();
  };
}
