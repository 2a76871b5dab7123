// The line of words by the board: the mode's tip, or a hint's reason while that hint is on show.

/** @import { CandySuggestion } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { CandyBoardView } from "../board/view.js" */
import { el, fill } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { say } from "../../../kit/speech.js";
import { t } from "../../../text/index.js";
import { describeReason } from "./hint-words.js";

export class TipLine {
  element = el("div", "tip-line");
  #board;
  /** @type {Child} */
  #tip;

  /** @param {CandyBoardView} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Child} tip */
  showTip(tip) {
    this.#tip = tip;
    this.dropHint();
  }

  /** @param {Child} tip It waits for any hint to go. */
  setTip(tip) {
    this.#tip = tip;
    if (!this.element.querySelector(".advice")) fill(this.element, tip);
  }

  /** @param {CandySuggestion} hint */
  showHint(hint) {
    const why = describeReason(hint.reason);
    fill(this.element, el("p", "advice", icon("hint"), el("span", {}, why)));
    if (hint.reason.type === "spoiled") return say(why);
    this.#board.markHint(hint);
    say(this.#leadTo(hint), why);
  }

  /** @param {CandySuggestion} move The one that the tip is about. */
  showLessonMove(move) {
    this.#board.markHint({ ...move, byHand: true });
    say(this.#leadTo(move));
  }

  dropHint() {
    fill(this.element, this.#tip);
    this.#board.markHint(null);
  }

  /**
   * Puts the cursor on a swap, and gives the words for it.
   * @param {CandySuggestion} hint
   */
  #leadTo(hint) {
    const { grid } = this.#board;
    grid.focus(hint.from);
    const [one, other] = [hint.from, hint.to].map((at) =>
      t("cell", { content: grid.contents[at], ...grid.address(at) }),
    );
    return t("hint.said", { one, other });
  }
}
