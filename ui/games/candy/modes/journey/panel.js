// What Journey shows beside the board in place of Classic's target and best.

/** @import { CandyGoal, CandyLevel } from "../../../../../types/wire.js" */
import { stat } from "../../../../kit/controls.js";
import { el, fill, setVars } from "../../../../kit/dom.js";
import { animate } from "../../../../kit/motion.js";
import { formatNumber, levelName, t } from "../../../../text/index.js";
import { goalChip } from "./goals.js";
import { star } from "./stars.js";

export function createJourneyPanel() {
  const title = el("h2");
  const list = el("ul", { class: "goals", "aria-label": t("journey.goals") });
  const scoreCard = stat(t("candy.score"), "card tally");
  const meter = el("div", "meter", el("i"));
  const marks = el("div", "marks");
  scoreCard.element.append(el("div", { class: "star-meter", "aria-hidden": "true" }, meter, marks));
  /** @type {CandyGoal[]} */
  let shown = [];
  /** @param {number} place */
  const goalIconAt = (place) => list.querySelectorAll(".token")[place];

  return {
    elements: [el("div", "stat card mission", title, list), scoreCard.element],
    goalIconAt,
    /**
     * @param {CandyLevel} level
     * @param {CandyGoal[]} goals
     * @param {number} score
     */
    show({ number, name, starScores }, goals, score) {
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
    },
  };
}
