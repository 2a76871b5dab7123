// The cards that modes make their panels from.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { Panel } from "../modes/types.js" */
import { bestOrStreak } from "../../../features/daily/streak.js";
import { stat } from "../../../kit/controls.js";
import { el, setVars } from "../../../kit/dom.js";
import { formatNumber, t } from "../../../text/index.js";

const FEW_MOVES = 5;

/** @param {number} movesLeft */
export function isLowOnMoves(movesLeft) {
  return movesLeft <= FEW_MOVES;
}

export function createMovesCard() {
  const { element, value } = stat(t("candy.moves"), "card moves");
  return {
    element,
    /**
     * @param {number} movesLeft
     * @param {boolean} warning
     */
    show(movesLeft, warning) {
      value.textContent = formatNumber(movesLeft);
      element.classList.toggle("low", warning);
    },
  };
}

/** @param {CandyView} view */
function shareOfMovesPlayed({ movesLeft, moveLimit }) {
  return 1 - movesLeft / moveLimit;
}

/**
 * The score over a meter, the best, and the moves left.
 * @param {object} [options]
 * @param {HTMLElement} [options.footer] Goes under the meter.
 * @param {(view: CandyView) => number} [options.progressOf] The meter is full at 1.
 * @param {boolean} [options.warnsOfFewMoves]
 * @returns {Panel}
 */
export function createScorePanel({
  footer,
  progressOf = shareOfMovesPlayed,
  warnsOfFewMoves = true,
} = {}) {
  const score = stat(t("candy.score"), "card score");
  const meter = el("div", { class: "meter", "aria-hidden": "true" }, el("i"));
  score.element.append(meter);
  if (footer) score.element.append(footer);
  const best = bestOrStreak(formatNumber);
  const moves = createMovesCard();
  return {
    elements: [score.element, best.element, moves.element],
    show(view) {
      const progress = progressOf(view);
      score.value.textContent = formatNumber(view.score);
      setVars(meter, { filled: Math.min(1, progress) });
      meter.classList.toggle("full", progress >= 1);
      best.show(view);
      moves.show(view.movesLeft, warnsOfFewMoves && isLowOnMoves(view.movesLeft));
    },
  };
}

/**
 * The score and the moves left.
 * @returns {Panel}
 */
export function createReplayPanel() {
  const score = stat(t("candy.score"), "card");
  const moves = stat(t("candy.moves"), "card");
  return {
    elements: [score.element, moves.element],
    show(view) {
      score.value.textContent = formatNumber(view.score);
      moves.value.textContent = formatNumber(view.movesLeft);
    },
  };
}
