// Names a daily in its game's header, in place of the modes, and leads back to those.

import { choices, sheetOpener } from "../../kit/controls.js";
import { el, fill } from "../../kit/dom.js";
import { chooseMode } from "../../play/mode-dialog.js";
import { t } from "../../text/index.js";
import { shortDay } from "./dates.js";

/** @typedef {{ name: string, text: string, choose: () => unknown }} Option */

/**
 * @param {Option[]} exits The ways out of the daily.
 * @param {(openDialog: () => Promise<Option | undefined>) => Promise<Option | undefined>} whilePaused
 */
export function createDailyPicker(exits, whilePaused) {
  const element = el("div", "modes");
  /** @type {string | undefined} */
  let shown;
  return {
    element,
    /** @param {string} date */
    show(date) {
      if (date === shown) return;
      shown = date;
      const name = t("daily.name", { date: shortDay(date) });
      const stay = { name, text: t("daily.kept"), choose() {} };
      const all = [stay, ...exits];
      const options = all.map((option) => ({ value: option, content: [option.name] }));
      const row = choices(t("mode"), options, (option) => option.choose());
      row.show(stay);
      const opener = sheetOpener(async () =>
        (await whilePaused(() => chooseMode(all, stay)))?.choose(),
      );
      const words = { above: t("daily.one"), name: shortDay(date) };
      opener.show({ ...words, label: t("mode.change", words) });
      fill(element, row.element, opener.element);
    },
  };
}
