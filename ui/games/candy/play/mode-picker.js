// Classic or Journey: in a row where the header has room, and otherwise behind one button.

/** @import { CandyMode } from "../../../../types/wire.js" */
import { choices, sheetOpener } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { chooseMode } from "../../../play/mode-dialog.js";
import { t } from "../../../text/index.js";

/** @type {CandyMode[]} */
const MODES = ["classic", "journey"];

export function describeModes() {
  return MODES.map((mode) => ({ mode, name: t(`mode.${mode}`), text: t(`mode.${mode}.text`) }));
}

/** @param {(mode: CandyMode) => void} onChoose Not called for the mode that is in force. */
export function createModePicker(onChoose) {
  /** @type {CandyMode | undefined} */
  let current;
  /** @param {CandyMode} mode */
  const choose = (mode) => {
    if (mode !== current) onChoose(mode);
  };
  const modes = describeModes();
  const options = modes.map(({ mode, name }) => ({ value: mode, content: [name] }));
  const row = choices(t("mode"), options, choose);
  const opener = sheetOpener(async () => {
    const inForce = modes.find(({ mode }) => mode === current);
    const chosen = await chooseMode(modes, inForce);
    if (chosen) choose(chosen.mode);
  });
  return {
    element: el("div", "modes", row.element, opener.element),
    /** @param {CandyMode} mode */
    show(mode) {
      current = mode;
      row.show(mode);
      const name = t(`mode.${mode}`);
      const above = t("candy.name");
      opener.show({ above, name, label: t("mode.change", { above, name }) });
    },
  };
}
