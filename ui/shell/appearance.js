import { setLanguage, systemLanguage } from "../text/index.js";
import { el } from "./dom.js";
import { followSettings, settings } from "./profile.js";

/** Above this scale, the system's font needs the layouts of `large-text.css`. */
const LARGEST_USUAL_SCALE = 1.16;
let scale = 1;

/** The system's font size, as a multiple of the usual 16 pixels. */
export function textScale() {
  return scale;
}

function measureText() {
  const probe = document.body.appendChild(el("span"));
  probe.style.fontSize = "medium";
  scale = Number.parseFloat(getComputedStyle(probe).fontSize) / 16;
  probe.remove();
  document.documentElement.dataset.text = scale > LARGEST_USUAL_SCALE ? "large" : "usual";
}

/** Keeps the theme and the language as the settings say, or else as the system does. */
export function followAppearance() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const systemTheme = dark.matches ? "dark" : "light";
    document.documentElement.dataset.theme =
      settings.theme === "system" ? systemTheme : settings.theme;
    setLanguage(settings.language === "system" ? systemLanguage() : settings.language);
  };
  followSettings(apply);
  dark.addEventListener("change", apply);
  addEventListener("languagechange", apply);

  // No event tells of a new font size, but the player must have been away to change it.
  measureText();
  addEventListener("focus", measureText);
}
