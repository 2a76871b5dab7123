/** @import { CandyReply, CandyView } from "../../../../types/wire.js" */
/** @import { CandyBoardView, Progress } from "../board/view.js" */
/** @import { Panel } from "../modes/types.js" */
/** @import { GoalFlights } from "./goal-flights.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";

/** The score counts up in this many steps for each wave. More could not be read. */
const COUNT = { steps: 4, ms: 55 };

/**
 * Plays a move on the board. The panel catches up wave by wave, so as not to give the cascade away.
 * @param {CandyView} shown The figures on screen, which this brings forward.
 * @param {CandyReply} reply
 * @param {{ board: CandyBoardView, panel: Panel, flights: GoalFlights }} parts
 * @param {AbortSignal} signal
 */
export async function playMove(shown, reply, { board, panel, flights }, signal) {
  let { score } = shown;
  let stepsLeft = 0;
  let isOver = false;

  /** Runs until the panel has caught up, however many waves score meanwhile. */
  async function countUp() {
    for (let delay = 0; stepsLeft > 0; delay = COUNT.ms) {
      await board.spareFrame(delay);
      if (isOver || signal.aborted) return;
      shown.score += Math.round((score - shown.score) / stepsLeft);
      stepsLeft--;
      panel.show(shown);
    }
  }

  /** @param {Progress} progress */
  function showProgress({ points, goals = [], cleared, spent = 0 }) {
    shown.goals?.forEach((goal, place) => {
      const icon = goals[place] > goal.done && panel.goalIconAt?.(place);
      if (cleared && icon) flights.launch(goal, place, cleared, icon);
    });
    shown.goals = shown.goals?.map((goal, place) => ({ ...goal, done: goals[place] ?? goal.done }));
    shown.movesLeft -= spent;
    if (spent > 0) shown.stars = reply.stars;
    score += points;
    const isCounting = stepsLeft > 0;
    stepsLeft = prefersReducedMotion() ? 1 : COUNT.steps;
    if (!isCounting) countUp();
  }

  shown.movesLeft = reply.movesLeft;
  shown.blitz = reply.blitz;
  shown.elapsedMs = reply.elapsedMs;
  panel.show(shown);
  await board.play(reply.events, signal, showProgress);
  isOver = true;
  if (!signal.aborted) board.showDispenseIn(reply.dispenseIn);
}
