// The modes: in a row where the header has room, and otherwise behind one button.

/** @import { ListedMode, Picker } from "../modes/types.js" */
import { choices, sheetOpener } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { chooseMode } from "../../../play/mode-dialog.js";
import { t } from "../../../text/index.js";

/**
 * @param {ListedMode[]} modes
 * @param {(mode: ListedMode) => void} onChoose Not called for the mode that is in force.
 * @param {(openDialog: () => Promise<unknown>) => unknown} whilePaused
 * @returns {Picker}
 */
export function createModePicker(modes, onChoose, whilePaused) {
  /** @type {ListedMode | undefined} */
  let current;
  /** @param {ListedMode | undefined} mode */
  const choose = (mode) => {
    if (mode && mode !== current) onChoose(mode);
  };
  const options = modes.map((mode) => ({ value: mode, content: [mode.name] }));
  const row = choices(t("mode"), options, choose);
  const opener = sheetOpener(() =>
    whilePaused(async () => choose(await chooseMode(modes, current))),
  );
  return {
    element: el("div", "modes", row.element, opener.element),
    show(view) {
      current = modes.find(({ id }) => id === view.mode);
      row.show(current);
      const words = { above: t("candy.name"), name: current?.name ?? "" };
      opener.show({ ...words, label: t("mode.change", words) });
    },
  };
}
