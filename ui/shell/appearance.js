import { setLanguage, systemLanguage } from "../text/index.js";
import { followSettings, settings } from "./profile.js";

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
}
