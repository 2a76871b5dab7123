// The figures beside the board.

/** @import { CandyView } from "../../types/wire.js" */
import { stat } from "../shell/controls.js";
import { el, setVars } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { formatNumber, t } from "../text/index.js";

const FEW_MOVES = 5;

/** @param {() => void} onTarget */
export function createPanel(onTarget) {
  const score = stat(t("candy.score"), "card score");
  const moves = stat(t("candy.moves"), "card moves");
  const best = stat(t("best"), "card best");
  const meter = el("div", { class: "meter", "aria-hidden": "true" }, el("i"));
  const targetText = el("span");
  const target = el(
    "button",
    { type: "button", class: "target", onclick: onTarget },
    targetText,
    icon("edit"),
  );
  score.element.append(meter, target);

  return {
    elements: [score.element, moves.element, best.element],
    /** @param {Pick<CandyView, "score" | "target" | "movesLeft" | "best">} view */
    show(view) {
      score.value.textContent = formatNumber(view.score);
      setVars(meter, { filled: Math.min(1, view.score / view.target) });
      meter.classList.toggle("full", view.score >= view.target);
      targetText.textContent = t("target.is", { target: view.target });
      target.setAttribute("aria-label", t("target.change", { target: view.target }));
      moves.value.textContent = formatNumber(view.movesLeft);
      moves.element.classList.toggle("low", view.movesLeft <= FEW_MOVES);
      best.value.textContent = view.best === null ? "–" : formatNumber(view.best);
    },
  };
}
