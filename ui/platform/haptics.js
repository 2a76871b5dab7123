import { settings } from "./profile.js";

/** @param {number} ms */
export function vibrate(ms) {
  if (!settings.vibration) return;
  // WebKit has no `navigator.vibrate`, so phones use the plugin. Not every device has a motor.
  const { haptics } = window.__TAURI__;
  if (haptics) haptics.vibrate(ms).catch(() => {});
  else navigator.vibrate?.(ms);
}
