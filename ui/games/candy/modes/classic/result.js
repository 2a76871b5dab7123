/** @import { ModeContext, ModeDetails } from "../types.js" */
import { button } from "../../../../kit/controls.js";
import { el } from "../../../../kit/dom.js";
import { t } from "../../../../text/index.js";
import { bestScore, finalScore, resultArt, resultTitle, reviewButton } from "../../play/result.js";
import { openReview } from "./review/dialog.js";

/** @type {ModeDetails["result"]} */
export function result(view, context) {
  const { status, score, target, movesLeft } = view;
  const won = status === "won";
  const canPlayOn = won && movesLeft > 0;
  const maySetBest = view.origin === "random" && !view.assisted;
  const invitation = maySetBest ? "candy.playOn.why" : "candy.playOn.forFun";
  const winTitle = canPlayOn ? "candy.won" : "candy.finished";
  const next = () => context.screen.newGame();
  return [
    won && resultArt(),
    resultTitle(t(won ? winTitle : "candy.lost")),
    finalScore(view),
    bestScore(view),
    canPlayOn && el("p", "soft", t(invitation, { count: movesLeft })),
    !won && el("p", "soft", t("candy.short", { points: target - score })),
    el(
      "div",
      "actions",
      canPlayOn && button(t("candy.playOn"), () => playOn(context), { look: "primary" }),
      button(t(won ? "playAgain" : "tryAgain"), next, { look: canPlayOn ? "quiet" : "primary" }),
      reviewButton(view, context, openReview),
    ),
  ];
}

/** @param {ModeContext} context */
async function playOn({ screen: { session }, refresh, focusBoard }) {
  if (session.busy) return;
  const reply = await session.play({ type: "playOn" });
  if (!reply) return;
  refresh();
  focusBoard();
}
