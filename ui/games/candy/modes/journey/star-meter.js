// How near a level's score is to each of its stars.

/** @import { CandyView } from "../../../../../types/wire.js" */
import { el, setVars } from "../../../../kit/dom.js";
import { createMeter } from "../../play/panel.js";
import { levelOf } from "./level.js";
import { star } from "./stars.js";

/** Shares of the meter. They are fixed, whatever the scores, so that no two stars meet. */
const PLACES = { withScoreGoal: [0.4, 0.7, 1], without: [0, 0.6, 1] };

export function createStarMeter() {
  const meter = createMeter();
  const stars = [star(false), star(false), star(false)];
  const element = el(
    "div",
    { class: "star-meter", "aria-hidden": "true" },
    meter.element,
    ...stars,
  );
  return {
    element,
    /** @param {CandyView} view */
    show(view) {
      const { score, goals = [] } = view;
      // The first star is for the win, so it has a score only where that is a goal.
      const goal = goals.find(({ kind }) => kind === "score")?.total ?? 0;
      const scores = [goal, ...levelOf(view).starScores];
      const places = goal ? PLACES.withScoreGoal : PLACES.without;
      setVars(element, { first: places[0], second: places[1] });
      meter.show(shareOfMeter(score, scores, places));
      stars[0].classList.toggle("won", Boolean(view.stars));
      for (const n of [1, 2]) stars[n].classList.toggle("won", score >= scores[n]);
    },
  };
}

/** @type {(score: number, scores: number[], places: number[]) => number} */
function shareOfMeter(score, scores, places) {
  const next = scores.findIndex((needed) => score < needed);
  if (next === -1) return 1;
  const [lastScore, lastPlace] = [scores[next - 1] ?? 0, places[next - 1] ?? 0];
  const along = (score - lastScore) / (scores[next] - lastScore);
  return lastPlace + along * (places[next] - lastPlace);
}
