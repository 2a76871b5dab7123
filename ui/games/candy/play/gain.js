/** @import { CandyGoal, CandyView } from "../../../../types/wire.js" */
/** @import { Gain, Haul } from "../board/view.js" */

/**
 * Brings the figures on screen forward by what a wave has just been shown to do.
 * @param {CandyView} shown
 * @param {Gain} gain
 * @param {(goal: CandyGoal, haul: Haul, place: number) => void} onProgress For each goal it serves.
 */
export function addGain(shown, { points, goals = [], haul, spent = 0 }, onProgress) {
  shown.score += points;
  shown.movesLeft -= spent;
  shown.goals = shown.goals?.map((goal, place) => {
    const done = goals[place] ?? goal.done;
    if (haul && done > goal.done) onProgress(goal, haul, place);
    return { ...goal, done };
  });
}
