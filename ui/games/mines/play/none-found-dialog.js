/** @import { Setup } from "../levels.js" */
import { button } from "../../../kit/controls.js";
import { openDialog } from "../../../kit/dialog.js";
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

/**
 * Says that no board without guesses was found, and offers two ways on.
 * @param {Setup} setup
 * @param {number} fewer A number of mines that should work.
 * @param {(setup: Setup) => void} onChoose
 */
export function openNoneFound(setup, fewer, onChoose) {
  return openDialog("none-found", (close) => {
    /** @param {Partial<Setup>} change */
    const choose = (change) => () => {
      close();
      onChoose({ ...setup, ...change });
    };
    return {
      title: t("mines.noneFound"),
      body: [
        el("p", {}, t("mines.noneFound.text", { count: setup.mines })),
        button(t("mines.noneFound.fewer", { count: fewer }), choose({ mines: fewer }), {
          look: "primary",
        }),
        button(t("mines.noneFound.guess"), choose({ noGuess: false })),
      ],
    };
  });
}
