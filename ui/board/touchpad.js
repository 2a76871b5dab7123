// WebKitGTK tells a page nothing of a touchpad's pinch, so Rust passes it on. The other webviews
// send it as Ctrl+wheel.

/** @import { Events } from "../../types/tauri.js" */
import { listen } from "../platform/bridge.js";

/** @type {Set<(pinch: Events["pinch"]) => void>} */
const listeners = new Set();

listen("pinch", (pinch) => {
  for (const listener of listeners) listener(pinch);
});

/**
 * @param {(pinch: Events["pinch"]) => void} listener
 * @param {AbortSignal} signal
 */
export function onTouchpadPinch(listener, signal) {
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
