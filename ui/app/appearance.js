import { followSettings, settings } from "../platform/profile.js";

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
}
