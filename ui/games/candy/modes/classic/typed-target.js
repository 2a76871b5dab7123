import { CLASSIC } from "../../../../platform/constants.js";
import { readNumber } from "../../../../text/typed-number.js";

/**
 * Reads a target as people type it: `3000`, `3,000`, `3 000` or `３０００`.
 * @param {string} typed
 * @returns {{ target: number, clamped: boolean } | null} Null if it is no number.
 */
export function readTarget(typed) {
  const read = readNumber(typed);
  if (read === null) return null;
  const number = Math.round(read);
  const target = Math.max(CLASSIC.target.min, Math.min(CLASSIC.target.max, number));
  return { target, clamped: target !== number };
}
