// A card that a mode may lay over a new board, until the player is ready.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { CandyBoardView } from "../board/view.js" */
/** @import { Mode } from "../modes/types.js" */
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

export class OpeningCard {
  /** @type {{ element: HTMLElement, start: HTMLElement, view: CandyView } | undefined} */
  #shown;
  /** The turn of the deal whose card was last put away. A pause must not bring it back. */
  #dismissedAt = -1;
  #board;
  #onStart;

  /**
   * @param {CandyBoardView} board
   * @param {(view: CandyView) => void} onStart Called as a new board is first in full view.
   */
  constructor(board, onStart) {
    this.#board = board;
    this.#onStart = onStart;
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
    const play = () => {
      this.dismiss();
      this.#board.grid.focus();
    };
    const start = button(t("play"), play, { icon: "play", look: "primary" });
    const attributes = { role: "dialog", "aria-labelledby": "opening-title" };
    const title = el("h2", { id: "opening-title" }, ...content.title);
    const card = el("div", "card", title, ...content.body, start);
    const element = el("div", { class: "opening", ...attributes }, card);
    this.#shown = { element, start, view };
    this.#board.addOverlay(element);
  }

  dismiss() {
    if (!this.#shown) return;
    const { view } = this.#shown;
    this.#dismissedAt = view.turn;
    this.#remove();
    this.#onStart(view);
  }

  /** Puts the focus on the card, or else on the board. */
  focus() {
    if (this.#shown) this.#shown.start.focus();
    else this.#board.grid.focus();
  }

  #remove() {
    this.#shown?.element.remove();
    this.#shown = undefined;
  }
}
