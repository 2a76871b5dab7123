// The overlay at the end of a game, and the parts that modes fill it with.

/** @import { CandyView } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { Mode, ModeContext } from "../modes/types.js" */
import { resultActionsOf } from "../../../features/share/result-actions.js";
import { button } from "../../../kit/controls.js";
import { el } from "../../../kit/dom.js";
import { formatNumber, t } from "../../../text/index.js";
import { candyPicture } from "../board/pictures.js";

/** About as long as a quick player takes to see that time is up. */
const REACTION_MS = 1000;

/**
 * @param {Mode} mode
 * @param {CandyView} view
 * @param {ModeContext} context
 */
export function resultOverlay(mode, view, context) {
  const { status, stars } = view;
  const score = mode.isScored ? view.score : undefined;
  const actions = resultActionsOf(view, { game: "candy", mode: mode.gameName(view), score, stars });
  return el(
    "div",
    { class: `result ${status}`, role: "dialog", "aria-labelledby": "result-title", tabindex: -1 },
    el("div", "card", ...mode.result(view, context), el("div", "result-actions", ...actions)),
  );
}

/**
 * For a game that the clock has ended: the next presses were aimed at candies.
 * @param {HTMLElement} overlay
 */
export function ignoreLatePresses(overlay) {
  overlay.style.pointerEvents = "none";
  setTimeout(() => overlay.style.removeProperty("pointer-events"), REACTION_MS);
}

/**
 * The result of a game that is played only for its score.
 * @param {CandyView} view
 * @param {() => unknown} playAgain
 * @returns {Child[]}
 */
export function scoreResult(view, playAgain) {
  const won = view.status === "won";
  return [
    won && resultArt(),
    resultTitle(t(won ? "candy.finished" : "candy.lost")),
    finalScore(view),
    bestScore(view),
    el("div", "actions", button(t("playAgain"), playAgain, { look: "primary" })),
  ];
}

/** @type {(view: CandyView, context: ModeContext, open: NonNullable<Mode["openReview"]>) => HTMLElement} */
export function reviewButton({ id }, { screen, signal }, open) {
  return button(t("review"), () => id && !screen.session.busy && open(id, signal), {
    look: "quiet",
  });
}

export function resultArt() {
  return el("div", { class: "crest", "aria-hidden": "true" }, candyPicture("ryb"));
}

/** @param {string} text It also names the overlay, so every result needs one. */
export function resultTitle(text) {
  return el("h2", { id: "result-title" }, text);
}

/** @param {CandyView} view */
export function finalScore({ score }) {
  return el("p", "total", formatNumber(score));
}

/** @param {CandyView} view */
export function bestScore({ score, best, newBest }) {
  // A game that set a best and then had a hint scores on past it.
  if (newBest && score === best) return el("p", "badge", t("newBest"));
  if (best === null) return null;
  return el(
    "p",
    "soft",
    t(score > best ? "candy.bestUnassisted" : "candy.bestIs", { score: best }),
  );
}
