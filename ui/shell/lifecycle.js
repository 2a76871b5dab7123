import { listen } from "./bridge.js";

const away = new EventTarget();
const announce = () => away.dispatchEvent(new Event("away"));

// Phones send one and desktops the other, and neither reliably says when the app is back.
listen("tauri://suspended", announce);
document.addEventListener("visibilitychange", () => document.hidden && announce());

/**
 * Calls `listener` when the window is hidden or the app is suspended.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onAway(listener, signal) {
  away.addEventListener("away", listener, { signal });
}
