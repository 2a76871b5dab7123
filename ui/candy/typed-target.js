export const TARGET_RANGE = { min: 100, max: 10_000 };

/** Groups of three digits, with whichever mark people put between them. */
const GROUPED = /^[+-]?\d{1,3}([ ,.'’、]\d{3})+$/;
const PLAIN = /^[+-]?\d+(\.\d+)?$/;

/**
 * Reads a target as people type it: `3000`, `3,000`, `3 000` or `３０００`.
 * @param {string} typed
 * @returns {{ target: number, clamped: boolean } | null} Null if it is no number.
 */
export function readTarget(typed) {
  const text = typed.normalize("NFKC").trim();
  const digits = GROUPED.test(text) ? text.replace(/[^\d-]/g, "") : text;
  if (!PLAIN.test(digits)) return null;
  const number = Math.round(Number(digits));
  const target = Math.max(TARGET_RANGE.min, Math.min(TARGET_RANGE.max, number));
  return { target, clamped: target !== number };
}
