import { shortcutOf } from "../platform/keys.js";

/** The keys that move the focus or act on it. A player with a mouse presses others, such as F2. */
const NAVIGATION_KEYS = /^(arrow.*|page.*|home|end|tab|enter|[ fjkn?])$/;

/** Stops the habits that would give the webview away as a browser. */
export function dropBrowserHabits() {
  // Android also fires this in the middle of a hold, so it must never act by itself.
  addEventListener("contextmenu", (event) => {
    if (!(event.target instanceof Element && event.target.matches("input, textarea")))
      event.preventDefault();
  });
  addEventListener("dragstart", (event) => event.preventDefault());

  // The webviews disagree on `:focus-visible` after a script moves the focus.
  const { dataset } = document.documentElement;
  /** @param {"keyboard" | "pointer"} input */
  const use = (input) => {
    if (dataset.input !== input) dataset.input = input;
  };
  addEventListener("pointerdown", () => use("pointer"), true);
  addEventListener(
    "keydown",
    (event) => {
      if (NAVIGATION_KEYS.test(shortcutOf(event))) use("keyboard");
    },
    true,
  );
}
