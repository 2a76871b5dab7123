import { choices } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { t } from "../text/index.js";

/**
 * A header's row of modes as a sheet, for where the row has no room.
 * @template {{ name: string, text: string }} Mode
 * @param {Mode[]} modes
 * @param {Mode | undefined} current
 * @returns {Promise<Mode | undefined>} Nothing if the player backs out.
 */
export async function chooseMode(modes, current) {
  /** @type {Mode | undefined} */
  let chosen;
  await openDialog("mode", (close) => {
    const options = modes.map((mode) => ({
      value: mode,
      content: [el("span", {}, el("b", {}, mode.name), el("small", {}, mode.text))],
    }));
    /** @param {Mode} mode */
    const choose = (mode) => {
      chosen = mode;
      close();
    };
    const list = choices(t("mode"), options, choose, "option-list");
    list.show(current);
    return { title: t("mode"), body: [list.element] };
  });
  return chosen;
}
