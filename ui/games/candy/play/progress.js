/** @import { CandyGoal, CandyView } from "../../../../types/wire.js" */
/** @import { Progress, ClearedCells } from "../board/view.js" */

/**
 * Brings the figures on screen forward by what a wave has just been shown to do.
 * @param {CandyView} shown
 * @param {Progress} progress
 * @param {(goal: CandyGoal, cleared: ClearedCells, place: number) => void} onProgress For each goal it serves.
 */
export function addProgress(shown, { points, goals = [], cleared, spent = 0 }, onProgress) {
  shown.score += points;
  shown.movesLeft -= spent;
  shown.goals = shown.goals?.map((goal, place) => {
    const done = goals[place] ?? goal.done;
    if (cleared && done > goal.done) onProgress(goal, cleared, place);
    return { ...goal, done };
  });
}
