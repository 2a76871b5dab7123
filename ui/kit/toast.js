/** @import { Child } from "./dom.js" */
import { el, fill, region } from "./dom.js";

const SHOWN_MS = 6000;

/** @type {{ element: HTMLElement, route: string } | undefined} */
let shown;

// It is about the screen that was left, and would cover the next one's buttons.
addEventListener("hashchange", () => {
  if (shown?.route !== location.hash) shown?.element.remove();
});

/**
 * Shows a brief message in place of any other. It covers the header, so a tap puts it away.
 * @param {string} message
 * @param {Child} [action]
 */
export function toast(message, action) {
  /** @type {HTMLElement} */
  const element = el(
    "div",
    { class: "toast", onclick: () => element.remove() },
    el("span", {}, message),
    action,
  );
  // The board keeps the focus, and so its keys.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  fill(region("toasts"), element);
  const expire = () => {
    // Never pull a button from under the hand that is reaching for it.
    if (isWanted(element)) setTimeout(expire, SHOWN_MS / 4);
    else element.remove();
  };
  setTimeout(expire, SHOWN_MS);
  shown = { element, route: location.hash };
  return element;
}

/** @param {HTMLElement} toast */
function isWanted(toast) {
  // On a touch screen, whatever is where the last tap was counts as hovered.
  const canHover = matchMedia("(hover: hover)").matches;
  return toast.matches(canHover ? ":hover, :focus-within" : ":focus-within");
}
