import { choices } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el, fill } from "../kit/dom.js";
import { t } from "../text/index.js";
import { generalSettings } from "./settings-general.js";
import { minesSettings } from "./settings-mines.js";

/** Kept while the app runs, since finding the right cell size takes a few visits. */
let lastPage = generalSettings;

export function openSettings() {
  return openDialog("settings", () => {
    const page = el("div", "settings-page");
    const pages = [
      { value: generalSettings, content: [t("settings.general")] },
      { value: minesSettings, content: [t("mines.name")] },
    ];
    const picker = choices(t("settings.pages"), pages, showPage);

    /** @param {() => HTMLElement[]} build */
    function showPage(build) {
      lastPage = build;
      picker.show(build);
      fill(page, ...build());
    }

    showPage(lastPage);
    return { title: t("settings"), body: [picker.element, page] };
  });
}
