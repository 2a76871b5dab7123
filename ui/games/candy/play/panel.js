// The figures beside the board.

/** @import { CandyView } from "../../../../types/wire.js" */
import { bestOrStreak } from "../../../features/daily/streak.js";
import { stat } from "../../../kit/controls.js";
import { el, setVars } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { formatNumber, t } from "../../../text/index.js";
import { createJourneyPanel } from "../modes/journey/panel.js";

const FEW_MOVES = 5;
const DAILY_MOVES = 30;

/** @param {() => void} onTarget */
export function createPanel(onTarget) {
  const score = stat(t("candy.score"), "card score");
  const moves = stat(t("candy.moves"), "card moves");
  const best = bestOrStreak(formatNumber);
  const meter = el("div", { class: "meter", "aria-hidden": "true" }, el("i"));
  const targetText = el("span");
  const target = el(
    "button",
    { type: "button", class: "target", onclick: onTarget },
    targetText,
    icon("edit"),
  );
  const aim = el("p", "soft aim", t("daily.candy.aim", { count: DAILY_MOVES }));
  score.element.append(meter, target, aim);

  const classic = [score.element, best.element];
  const journey = createJourneyPanel();

  /** @param {CandyView} view */
  function showClassic(view) {
    score.value.textContent = formatNumber(view.score);
    // A daily has no target: it is done when its moves are.
    const progress = view.daily ? 1 - view.movesLeft / DAILY_MOVES : view.score / view.target;
    setVars(meter, { filled: Math.min(1, progress) });
    meter.classList.toggle("full", progress >= 1);
    target.hidden = Boolean(view.daily);
    aim.hidden = !view.daily;
    targetText.textContent = t("target.is", { target: view.target });
    target.setAttribute("aria-label", t("target.change", { target: view.target }));
    best.show(view);
  }

  return {
    elements: [...classic, ...journey.elements, moves.element],
    goalIconAt: journey.goalIconAt,
    /** @param {CandyView} view */
    show(view) {
      const { level, goals = [], movesLeft, status } = view;
      for (const card of classic) card.hidden = Boolean(level);
      for (const card of journey.elements) card.hidden = !level;
      if (level) journey.show(level, goals, view.score);
      else showClassic(view);
      // A won level's spare moves have been spent on its bonus.
      const spent = Boolean(level) && status === "won";
      moves.value.textContent = formatNumber(spent ? 0 : movesLeft);
      moves.element.classList.toggle("low", movesLeft <= FEW_MOVES && !spent && !view.daily);
    },
  };
}
