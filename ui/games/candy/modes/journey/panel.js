// A level's goals, score and moves, beside the board.

import { stat } from "../../../../kit/controls.js";
import { el, fill, write } from "../../../../kit/dom.js";
/** @import { CandyGoal, CandyView } from "../../../../../types/wire.js" */
/** @import { Panel } from "../types.js" */
import { markOverflow } from "../../../../kit/overflow.js";
import { formatNumber, levelName, t } from "../../../../text/index.js";
import { createGoalChip } from "../../play/goals.js";
import { createMovesCard, createReplayPanel, isLowOnMoves } from "../../play/panel.js";
import { levelOf } from "./level.js";
import { createStarMeter } from "./star-meter.js";
import { starRow } from "./stars.js";

/**
 * A won level's spare moves have been spent on its bonus.
 * @param {CandyView} view
 */
function movesShown({ status, movesLeft }) {
  return status === "won" ? 0 : movesLeft;
}

function createGoalList() {
  const list = el("ul", { class: "goals", "aria-label": t("journey.goals") });
  /** @type {ReturnType<typeof createGoalChip>[]} */
  let chips = [];
  let builtFor = "";
  return {
    list,
    /** @param {number} place */
    goalIconAt: (place) => /** @type {HTMLElement} */ (list.querySelectorAll(".token")[place]),
    /** @param {CandyGoal[]} goals */
    showGoals(goals) {
      const kinds = goals.map(({ kind, color }) => `${kind} ${color}`).join();
      if (kinds !== builtFor) {
        builtFor = kinds;
        chips = goals.map(createGoalChip);
        fill(list, ...chips.map(({ element }) => element));
      }
      for (const [place, goal] of goals.entries()) chips[place].show(goal);
    },
  };
}

/** @type {(context: { signal: AbortSignal }) => Panel} */
export function createJourneyPanel({ signal }) {
  const [number, name] = [el("span", "caption"), el("span")];
  const title = el("h2", {}, number, " ", name);
  markOverflow(title, signal);
  const { list, goalIconAt, showGoals } = createGoalList();
  const scoreCard = stat(t("candy.score"), "card level-score");
  const starMeter = createStarMeter();
  scoreCard.element.append(starMeter.element);
  const moves = createMovesCard();

  return {
    elements: [el("div", "stat card mission", title, list), scoreCard.element, moves.element],
    goalIconAt,
    show(view) {
      const { goals = [], score, stars, movesLeft } = view;
      const level = levelOf(view);
      write(number, t("journey.level", { number: level.number }));
      write(name, levelName(level.name));
      showGoals(goals);
      write(scoreCard.value, formatNumber(score));
      starMeter.show(view);
      moves.show(movesShown(view), !stars && isLowOnMoves(movesLeft));
    },
  };
}

/** @returns {Panel} */
export function createJourneyReplayPanel() {
  const panel = createReplayPanel();
  const { list, goalIconAt, showGoals } = createGoalList();
  const aim = el("div", "stat card aim");
  return {
    elements: [...panel.elements, aim],
    goalIconAt,
    show(view) {
      const { status, goals = [], stars = 0 } = view;
      panel.show({ ...view, movesLeft: movesShown(view) });
      showGoals(goals);
      if (status === "won") fill(aim, starRow(stars));
      else if (!aim.contains(list)) fill(aim, list);
    },
  };
}
