import { followSettings, settings } from "../platform/profile.js";

/** @type {string | undefined} The root may have it already, from the home screen's copy. */
let themeSet;

/** @param {"light" | "dark"} theme */
function setTheme(theme) {
  if (theme === themeSet) return;
  themeSet = theme;
  const root = document.documentElement;
  root.dataset.theme = theme;
  // Android's bars lie outside the page, and know only the system's theme.
  window.android?.colorSystemBars(
    getComputedStyle(root).getPropertyValue("--bg").trim(),
    theme === "dark",
  );
}

/** Whether the device is mainly worked by touch, so that a layout for a mouse does not suit it. */
export const touchDevice = matchMedia("(pointer: coarse)");

/** Keeps the theme, and Minesweeper's look and layout, as the settings and the system say. */
export function followAppearance() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const systemTheme = dark.matches ? "dark" : "light";
    setTheme(settings.theme === "system" ? systemTheme : settings.theme);
    const { dataset } = document.documentElement;
    dataset.look = settings.plainLook ? "plain" : "chocolate";
    dataset.layout = settings.compactLayout && !touchDevice.matches ? "compact" : "usual";
  };
  followSettings(apply);
  dark.addEventListener("change", apply);
  touchDevice.addEventListener("change", apply);
}
