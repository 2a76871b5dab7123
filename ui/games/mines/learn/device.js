// Says how to make a move with whatever the player last used: a finger, a mouse or the keys.

/** @import { MinesTool } from "../../../../types/wire.js" */
import { t } from "../../../text/index.js";

/** @typedef {"open" | "flag" | "chord" | "any"} Move */

let isTouch = matchMedia("(pointer: coarse)").matches;
addEventListener(
  "pointerdown",
  ({ pointerType }) => {
    isTouch = pointerType !== "mouse";
  },
  true,
);

function deviceInHand() {
  if (document.documentElement.dataset.input === "keyboard") return "keyboard";
  return isTouch ? "touch" : "mouse";
}

/**
 * @param {Move} move
 * @param {MinesTool} tool
 */
export function howToPlay(move, tool) {
  const device = deviceInHand();
  if (tool === "open" || move === "chord") return t(`learn.how.${move}.${device}`);
  return t(`learn.how.flagMode.${device}`);
}

/**
 * Calls `listener` when the device, or the Open/Flag switch, may have changed.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onInput(listener, signal) {
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, listener, { signal });
}
