/** @import { ModeDetails } from "../types.js" */
import { button } from "../../../../kit/controls.js";
import { el } from "../../../../kit/dom.js";
import { t } from "../../../../text/index.js";
import { createGoalChip } from "../../play/goals.js";
import { finalScore, resultTitle, reviewButton } from "../../play/result.js";
import { chooseOnMap, restart, returnToMap } from "./actions.js";
import { levelOf } from "./level.js";
import { openReview } from "./review.js";
import { starRow } from "./stars.js";

/** @type {ModeDetails["result"]} */
export function result(view, context) {
  return view.status === "won" ? levelWon(view, context) : levelLost(view, context);
}

/** @type {ModeDetails["result"]} */
function levelWon(view, context) {
  const { score, stars = 0, movesLeft } = view;
  const level = levelOf(view);
  // The first star is for the win, so the next one's score is at the place of the stars beyond it.
  const nextStar = level.starScores.at(stars - 1);
  const remark =
    view.origin === "random"
      ? nextStar !== undefined && t("journey.nextStar", { points: nextStar - score })
      : t("journey.noStars");
  return [
    el("div", "crest", starRow(stars)),
    resultTitle(t("journey.won", { number: level.number })),
    finalScore(view),
    movesLeft > 0 && el("p", "soft", t("journey.spare", { count: movesLeft })),
    remark && el("p", "soft", remark),
    el(
      "div",
      "actions",
      button(t("journey.onward"), () => returnToMap(view, context), { look: "primary" }),
      button(t("playAgain"), () => restart(context), { look: "quiet" }),
      reviewButton(view, context, openReview),
    ),
  ];
}

/** @type {ModeDetails["result"]} */
function levelLost(view, context) {
  const { goals = [], movesLeft } = view;
  const unmet = goals.filter(({ done, total }) => done < total);
  return [
    // Only a countdown ends a level while there are moves left.
    resultTitle(t(movesLeft > 0 ? "journey.expired" : "candy.lost")),
    el("p", "soft unmet", t("journey.unmet")),
    el("ul", "goals", ...unmet.map((goal) => createGoalChip(goal).element)),
    el(
      "div",
      "actions",
      button(t("tryAgain"), () => restart(context), { look: "primary" }),
      button(t("journey.map"), () => chooseOnMap(context), { look: "quiet" }),
      reviewButton(view, context, openReview),
    ),
  ];
}
