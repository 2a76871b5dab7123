// A level's goals, score and moves, beside the board.

/** @import { CandyGoal, CandyView } from "../../../../../types/wire.js" */
/** @import { Panel } from "../types.js" */
import { stat } from "../../../../kit/controls.js";
import { el, fill, setVars } from "../../../../kit/dom.js";
import { animate } from "../../../../kit/motion.js";
import { formatNumber, levelName, t } from "../../../../text/index.js";
import { goalChip } from "../../play/goals.js";
import { createMovesCard, createReplayPanel, isLowOnMoves } from "../../play/panel.js";
import { levelOf } from "./level.js";
import { star, starRow } from "./stars.js";

/**
 * A won level's spare moves have been spent on its bonus.
 * @param {CandyView} view
 */
function movesShown({ status, movesLeft }) {
  return status === "won" ? 0 : movesLeft;
}

function createGoalList() {
  const list = el("ul", { class: "goals", "aria-label": t("journey.goals") });
  /** @param {number} place */
  const goalIconAt = (place) => list.querySelectorAll(".token")[place];
  return { list, goalIconAt };
}

/** @returns {Panel} */
export function createJourneyPanel() {
  const title = el("h2");
  const { list, goalIconAt } = createGoalList();
  const scoreCard = stat(t("candy.score"), "card level-score");
  const meter = el("div", "meter", el("i"));
  const marks = el("div", "marks");
  scoreCard.element.append(el("div", { class: "star-meter", "aria-hidden": "true" }, meter, marks));
  const moves = createMovesCard();
  /** @type {CandyGoal[]} */
  let shown = [];

  return {
    elements: [el("div", "stat card mission", title, list), scoreCard.element, moves.element],
    goalIconAt,
    show(view) {
      const { goals = [], score, status, movesLeft } = view;
      const { number, name, starScores } = levelOf(view);
      fill(
        title,
        el("span", "caption", t("journey.level", { number })),
        " ",
        el("span", {}, levelName(name)),
      );
      fill(list, ...goals.map(goalChip));
      goals.forEach(({ done }, place) => {
        if (done > shown[place]?.done)
          animate(goalIconAt(place), [{ transform: "scale(1.3)", offset: 0.3 }], { duration: 280 });
      });
      shown = goals;

      const top = starScores[1];
      scoreCard.value.textContent = formatNumber(score);
      setVars(meter, { filled: Math.min(1, score / top) });
      fill(
        marks,
        ...starScores.map((needed) =>
          setVars(el("span", {}, star(score >= needed)), { along: needed / top }),
        ),
      );
      moves.show(movesShown(view), status !== "won" && isLowOnMoves(movesLeft));
    },
  };
}

/** @returns {Panel} */
export function createJourneyReplayPanel() {
  const panel = createReplayPanel();
  const { list, goalIconAt } = createGoalList();
  const aim = el("div", "stat card aim");
  return {
    elements: [...panel.elements, aim],
    goalIconAt,
    show(view) {
      const { status, goals = [], stars = 0 } = view;
      panel.show({ ...view, movesLeft: movesShown(view) });
      fill(list, ...goals.map(goalChip));
      fill(aim, status === "won" ? starRow(stars) : list);
    },
  };
}
