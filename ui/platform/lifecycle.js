import { listen } from "./bridge.js";

const away = new EventTarget();
const announce = () => away.dispatchEvent(new Event("away"));

// No platform sends all of these, and none reliably says when the app is back.
listen("slept", announce);
listen("tauri://suspended", announce);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) announce();
});

/**
 * Calls `listener` when the window is hidden, the app is suspended or the computer has slept.
 * @param {() => void} listener
 * @param {AbortSignal} [signal]
 */
export function onAway(listener, signal) {
  away.addEventListener("away", listener, { signal });
}
