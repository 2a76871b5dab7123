/** Groups of three digits, with whichever mark people put between them. */
const GROUPED = /^[+-]?\d{1,3}([ ,.'’、]\d{3})+$/;
const PLAIN = /^[+-]?\d+(\.\d+)?$/;

/**
 * Reads a number as people type it: `3000`, `3,000`, `3 000` or `３０００`.
 * @param {string} typed
 * @returns {number | null} Null if it is no number.
 */
export function readNumber(typed) {
  const text = typed.normalize("NFKC").trim();
  const digits = GROUPED.test(text) ? text.replace(/[^\d-]/g, "") : text;
  return PLAIN.test(digits) ? Number(digits) : null;
}
