/** @import { Child } from "./dom.js" */
import { el, fill, region } from "./dom.js";

const SHOWN_MS = 6000;

/**
 * Shows a brief message in place of any other.
 * @param {string} message
 * @param {Child} [action]
 */
export function toast(message, action) {
  const element = el("div", "toast", el("span", {}, message), action);
  fill(region("toasts"), element);
  const expire = () => {
    // Never pull a button from under the hand that is reaching for it.
    if (element.matches(":hover, :focus-within")) setTimeout(expire, SHOWN_MS / 4);
    else element.remove();
  };
  setTimeout(expire, SHOWN_MS);
  return element;
}
