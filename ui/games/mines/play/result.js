// The end of a game, beside the board and never over it: a win's figures, or why it was lost.

/** @import { MinesLoss, MinesReview, MinesView } from "../../../../types/wire.js" */
/** @import { MinesBoardView } from "../board/view.js" */
import { dailyResultNote } from "../../../features/daily/streak.js";
import { el, fill } from "../../../kit/dom.js";
import { say } from "../../../kit/speech.js";
import {
  formatHundredths,
  formatNumber,
  formatPercent,
  formatSeconds,
  t,
} from "../../../text/index.js";
import { levelOf } from "../levels.js";
import { explainLoss, spoken, written } from "./explain.js";

/**
 * @typedef {object} Result
 * @property {HTMLElement} card
 * @property {string[]} speech
 */

/**
 * Shows and speaks the result, and marks a loss's proof on the board.
 * @param {MinesView} view
 * @param {MinesReview} review
 * @param {{ board: MinesBoardView, note: HTMLElement, isReplay?: boolean }} parts
 */
export function presentResult(view, review, { board, note, isReplay = false }) {
  const { loss } = review;
  const { card, speech } = loss ? lost(view, review, loss, board) : win(view, review, isReplay);
  fill(note, card);
  say(...speech);
  if (loss && "proof" in loss) {
    const { proof } = loss;
    board.markProof(proof);
    board.scrollTo([...proof.cells, ...proof.because]);
  }
}

/**
 * @param {MinesView} view
 * @param {MinesReview} review
 * @param {MinesLoss} loss
 * @param {MinesBoardView} board
 * @returns {Result}
 */
function lost(view, review, loss, board) {
  const explanation = explainLoss(loss, board);
  const title = t(review.lostByChord ? "mines.lost.chord" : "mines.lost");
  const left = t("mines.lost.left", { count: view.cols * view.rows - view.mines - board.opened });
  return {
    card: card(
      view,
      [
        el("h2", {}, title),
        el("span", "soft verdict", explanation.title),
        el("span", "soft left", left),
      ],
      el("p", {}, ...written(explanation, board)),
    ),
    speech: [title, left, spoken(explanation, board)],
  };
}

/** @type {(view: MinesView, review: MinesReview, isReplay: boolean) => Result} */
function win(view, { threeBv, threeBvPerSecond: pace, efficiency, hardestStep }, isReplay) {
  const { id, daily, elapsedMs, newBest } = view;
  const title = t(daily ? "daily.mines.won" : "mines.won", { seconds: formatSeconds(elapsedMs) });
  const bestNote = describeBest(view);
  const subtitle = daily
    ? dailyResultNote("mines", daily, id, { isReplay })
    : el("span", newBest ? "badge" : "soft", bestNote);
  const figures = [
    [t("mines.result.threeBv"), formatNumber(threeBv)],
    [t("mines.result.pace"), pace === null ? "–" : formatHundredths(pace)],
    [t("mines.result.efficiency"), efficiency === null ? "–" : formatPercent(efficiency)],
    [t("mines.result.hardest"), t(`mines.step.${hardestStep}`)],
  ];
  const entries = figures.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, value)),
  );
  return {
    card: card(view, [el("h2", {}, title), subtitle], el("dl", "figures", ...entries)),
    speech: [
      title,
      bestNote,
      ...figures.map(([name, value]) => t("mines.said.figure", { name, value })),
    ],
  };
}

/** @param {MinesView} view A won game's. */
function describeBest(view) {
  const { best, newBest, elapsedMs } = view;
  if (elapsedMs === 0 && levelOf(view) !== "custom") return t("mines.won.atOnce");
  if (newBest) return t("newBest");
  return best === null ? "" : t("mines.won.best", { seconds: formatSeconds(best) });
}

/** @type {(view: MinesView, heading: HTMLElement[], body: HTMLElement) => HTMLElement} */
function card({ status }, heading, body) {
  const header = el("header", {}, ...heading);
  return el("div", `card explanation outcome ${status}`, el("span", "emblem"), header, body);
}
