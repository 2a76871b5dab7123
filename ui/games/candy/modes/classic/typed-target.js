import { readNumber } from "../../../../text/typed-number.js";

export const TARGET_RANGE = { min: 100, max: 10_000 };

/**
 * Reads a target as people type it: `3000`, `3,000`, `3 000` or `３０００`.
 * @param {string} typed
 * @returns {{ target: number, clamped: boolean } | null} Null if it is no number.
 */
export function readTarget(typed) {
  const number = readNumber(typed);
  if (number === null) return null;
  const target = Math.max(TARGET_RANGE.min, Math.min(TARGET_RANGE.max, number));
  return { target, clamped: target !== number };
}
