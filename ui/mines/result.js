/** @import { MinesView } from "../../types/wire.js" */
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { formatSeconds, t } from "../text/index.js";

/**
 * How a finished game is told, on screen and aloud.
 * @param {MinesView} view
 * @param {number} opened
 */
export function wordResult({ status, elapsedMs, best, newBest, cols, rows, mines }, opened) {
  if (status === "lost") {
    return {
      title: t("mines.lost"),
      detail: t("mines.lost.left", { count: cols * rows - mines - opened }),
    };
  }
  const title = t("mines.won", { seconds: formatSeconds(elapsedMs) });
  if (newBest) return { title, detail: t("newBest") };
  return {
    title,
    detail:
      best === null ? t("mines.won.plain") : t("mines.won.best", { seconds: formatSeconds(best) }),
  };
}

/**
 * The strip beside the board at the end. It never hides the board.
 * @param {MinesView} view
 * @param {number} opened
 * @param {() => void} newGame
 */
export function resultStrip(view, opened, newGame) {
  const { title, detail } = wordResult(view, opened);
  return el(
    "div",
    `card outcome ${view.status}`,
    el("span", "emblem"),
    el("div", {}, el("h2", {}, title), el("p", view.newBest ? "badge" : "soft", detail)),
    button(t(view.status === "won" ? "playAgain" : "tryAgain"), newGame, { look: "primary" }),
  );
}
