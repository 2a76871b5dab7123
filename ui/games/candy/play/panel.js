// The cards that modes make their panels from.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { Panel } from "../modes/types.js" */
import { bestOrStreak } from "../../../features/daily/streak.js";
import { stat } from "../../../kit/controls.js";
import { el, write } from "../../../kit/dom.js";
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
      write(value, formatNumber(movesLeft));
      element.classList.toggle("low", warning);
    },
  };
}

export function createMeter() {
  const bar = el("i");
  const element = el("div", { class: "meter", "aria-hidden": "true" }, bar);
  return {
    element,
    /** @param {number} progress It is full at 1. */
    show(progress) {
      bar.style.transform = `translateX(${Math.round(100 * Math.min(1, progress)) - 100}%)`;
      element.classList.toggle("full", progress >= 1);
    },
  };
}

/** @param {CandyView} view */
export function shareOfMovesPlayed({ movesLeft, moveLimit }) {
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
  const meter = createMeter();
  score.element.append(meter.element);
  if (footer) score.element.append(footer);
  const best = bestOrStreak(formatNumber);
  const moves = createMovesCard();
  return {
    elements: [score.element, best.element, moves.element],
    show(view) {
      write(score.value, formatNumber(view.score));
      meter.show(progressOf(view));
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
      write(score.value, formatNumber(view.score));
      write(moves.value, formatNumber(view.movesLeft));
    },
  };
}
