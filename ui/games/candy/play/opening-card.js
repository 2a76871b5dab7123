// A card that a mode may lay over a new board. The focus stays on the board, whose goals are
// spoken anyway, and any key or tap there puts the card away.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { CandyBoardView } from "../board/view.js" */
/** @import { Mode } from "../modes/types.js" */
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

/** These only move the focus, or begin a shortcut. */
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];

export class OpeningCard {
  /** @type {{ element: HTMLElement, view: CandyView } | undefined} */
  #shown;
  /** The turn of the deal whose card was last put away. A pause must not bring it back. */
  #dismissedAt = -1;
  #board;
  #onStart;

  /**
   * @param {CandyBoardView} board
   * @param {(view: CandyView) => void} onStart Called as a new board comes into full view.
   */
  constructor(board, onStart) {
    this.#board = board;
    this.#onStart = onStart;
    board.element.addEventListener("click", () => this.dismiss());
    board.element.addEventListener("keydown", ({ key }) => {
      if (!PASSING_KEYS.includes(key)) this.dismiss();
    });
  }

  get isOpen() {
    return this.#shown !== undefined;
  }

  /**
   * @param {Mode} mode
   * @param {CandyView} view
   */
  show(mode, view) {
    this.#remove();
    if (view.stage !== "fresh" || view.paused) return;
    const content = view.turn !== this.#dismissedAt && mode.openingCard?.(view);
    if (!content) return this.#onStart(view);
    const start = button(t("play"), () => this.dismiss(), { icon: "play", look: "primary" });
    const element = el("div", "opening", el("div", "card", ...content, start));
    this.#shown = { element, view };
    this.#board.addOverlay(element);
  }

  dismiss() {
    if (!this.#shown) return;
    const { view } = this.#shown;
    this.#dismissedAt = view.turn;
    this.#remove();
    this.#board.grid.focus();
    this.#onStart(view);
  }

  #remove() {
    this.#shown?.element.remove();
    this.#shown = undefined;
  }
}
