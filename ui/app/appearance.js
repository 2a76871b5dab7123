import { el, setVars } from "../kit/dom.js";
import { followSettings, settings } from "../platform/profile.js";
import { system } from "../platform/system.js";

/** Above this scale, the system's font needs the layouts of `large-text.css`. */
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

/** @param {"light" | "dark"} theme */
function setTheme(theme) {
  const root = document.documentElement;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  // Android's bars lie outside the page, and know only the system's theme.
  window.android?.colorSystemBars(
    getComputedStyle(root).getPropertyValue("--bg").trim(),
    theme === "dark",
  );
}

/** Keeps the theme as the settings say, or else as the system does. */
export function followAppearance() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const systemTheme = dark.matches ? "dark" : "light";
    setTheme(settings.theme === "system" ? systemTheme : settings.theme);
  };
  followSettings(apply);
  dark.addEventListener("change", apply);

  // No event tells of a new font size, but the player must have been away to change it.
  measureText();
  addEventListener("focus", measureText);
  document.addEventListener("visibilitychange", measureText);
}
