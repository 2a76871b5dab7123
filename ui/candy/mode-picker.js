// Classic or Journey: in a row where the header has room, and otherwise behind one button.

/** @import { CandyMode } from "../../types/wire.js" */
import { choices, sheetOpener } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { t } from "../text/index.js";

/** @type {CandyMode[]} */
export const MODES = ["classic", "journey"];

/** @param {(mode: CandyMode) => void} onChoose Not called for the mode that is in force. */
export function createModePicker(onChoose) {
  /** @type {CandyMode | undefined} */
  let current;
  /** @param {CandyMode} mode */
  const choose = (mode) => mode !== current && onChoose(mode);
  const options = MODES.map((value) => ({ value, content: [t(`mode.${value}`)] }));
  const row = choices(t("mode"), options, choose);
  const opener = sheetOpener(() => openModes(current, choose));
  return {
    element: el("div", "modes", row.element, opener.element),
    /** @param {CandyMode} mode */
    show(mode) {
      current = mode;
      row.show(mode);
      const name = t(`mode.${mode}`);
      opener.show({ above: t("candy.name"), name, label: t("mode.change", { mode: name }) });
    },
  };
}

/**
 * @param {CandyMode | undefined} current
 * @param {(mode: CandyMode) => void} onChoose
 */
function openModes(current, onChoose) {
  return openDialog("mode", (close) => {
    const options = MODES.map((value) => ({
      value,
      content: [
        el("span", {}, el("b", {}, t(`mode.${value}`)), el("small", {}, t(`mode.${value}.text`))),
      ],
    }));
    /** @param {CandyMode} mode */
    const choose = (mode) => {
      close();
      onChoose(mode);
    };
    const list = choices(t("mode"), options, choose, "option-list");
    list.show(current);
    return { title: t("mode"), body: [list.element] };
  });
}
