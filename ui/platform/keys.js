// Reads a key in the same way on every keyboard layout.

/** What a key types on a US keyboard, without Shift and with it. Letters are not listed. */
const US_KEYS = /** @type {Partial<Record<string, string>>} */ ({
  Digit0: "0)",
  Digit1: "1!",
  Digit2: "2@",
  Digit3: "3#",
  Minus: "-_",
  Equal: "=+",
  Comma: ",<",
  Period: ".>",
  Slash: "/?",
});

/** A Latin letter, ASCII, or a name such as `ArrowUp`. `Process` is any key in an input method. */
const MEANS_ITSELF = /^(?!Process$)[ -~\p{Script=Latin}]+$/u;

/**
 * The key in lower case. On a layout of another script, it is the US key in the same place.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, shiftKey }) {
  if (MEANS_ITSELF.test(key)) return key.toLowerCase();
  if (code.startsWith("Key")) return code.slice("Key".length).toLowerCase();
  return US_KEYS[code]?.[shiftKey ? 1 : 0] ?? key;
}

/**
 * The key, after `ctrl+` if Ctrl or Cmd is held and `alt+` if Alt is.
 * @param {KeyboardEvent} event
 */
export function shortcutOf(event) {
  const ctrl = event.ctrlKey || event.metaKey ? "ctrl+" : "";
  const alt = event.altKey ? "alt+" : "";
  return ctrl + alt + keyOf(event);
}
