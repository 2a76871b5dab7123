import { system } from "../platform/system.js";
import { el, setVars } from "./dom.js";

/** Above this scale, the system's font needs the layouts for `[data-text="large"]`. */
const LARGEST_USUAL_SCALE = 1.16;
/** Its largest text is three times the usual, but the layouts hold to twice. */
const IOS = { usualSize: 17, mostScale: 2 };
let scale = 1;

/** The system's font size, as a multiple of the usual 16 pixels. */
export function textScale() {
  return scale;
}

/** @param {string} font */
function sizeOf(font) {
  const probe = document.body.appendChild(el("span"));
  probe.style.font = font;
  const size = Number.parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return size;
}

function measureText() {
  const root = document.documentElement;
  if (system() === "ios") {
    // Only its named fonts follow the player's text size, so the page has to scale itself.
    scale = Math.max(1, Math.min(IOS.mostScale, sizeOf("-apple-system-body") / IOS.usualSize));
    setVars(root, { "text-scale": scale });
  } else scale = sizeOf("medium sans-serif") / 16;
  root.dataset.text = scale > LARGEST_USUAL_SCALE ? "large" : "usual";
}

export function followTextSize() {
  // No event tells of a new font size, but the player must have been away to change it.
  measureText();
  addEventListener("focus", measureText);
  document.addEventListener("visibilitychange", measureText);
}
