/** @import { CandyView } from "../../types/wire.js" */
import { button } from "../shell/controls.js";
import { el } from "../shell/dom.js";
import { formatNumber, t } from "../text/index.js";
import { candyPicture } from "./help.js";

/**
 * The overlay at the end of a game.
 * @param {CandyView} view
 * @param {{ playOn: () => void, newGame: () => void }} actions
 */
export function resultOverlay(
  { status, score, target, movesLeft, best, newBest },
  { playOn, newGame },
) {
  const won = status === "won";
  const canPlayOn = won && movesLeft > 0;
  const winTitle = canPlayOn ? "candy.won" : "candy.finished";
  const card = el(
    "div",
    "card",
    el("div", { class: "crest", "aria-hidden": "true" }, candyPicture(won ? "ryb" : "p")),
    el("h2", { id: "result-title" }, t(won ? winTitle : "candy.lost")),
    el("p", "total", formatNumber(score)),
    newBest
      ? el("p", "badge", t("newBest"))
      : best !== null && el("p", "soft", t("candy.bestIs", { score: best })),
    canPlayOn && el("p", "soft", t("candy.playOn.why", { count: movesLeft })),
    !won && el("p", "soft", t("candy.short", { points: target - score })),
    el(
      "div",
      "actions",
      canPlayOn && button(t("candy.playOn"), playOn, { look: "primary" }),
      button(t(won ? "playAgain" : "tryAgain"), newGame, { look: canPlayOn ? "quiet" : "primary" }),
    ),
  );
  return el(
    "div",
    { class: `result ${status}`, role: "dialog", "aria-labelledby": "result-title", tabindex: -1 },
    card,
  );
}
