// What Blitz's clock means for the player.

/** @import { CandyView } from "../../../../../types/wire.js" */
import { BLITZ } from "../../../../platform/constants.js";

/** @param {number} elapsedMs */
export function secondsLeft(elapsedMs) {
  return Math.max(0, Math.ceil((BLITZ.limitMs - elapsedMs) / 1000));
}

/**
 * The multiplier that Rust gave the last move, less what the wait since has taken off.
 * @type {(view: Pick<CandyView, "blitz">, ms: number) => number}
 */
export function multiplierAt({ blitz }, ms) {
  const { heat = 0, lastMoveMs = 0 } = blitz ?? {};
  const waits = Math.floor(Math.max(0, ms - lastMoveMs) / BLITZ.quickMs);
  return 1 + Math.max(0, Math.floor(heat / BLITZ.movesAStep) - waits);
}
