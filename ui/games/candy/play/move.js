/** @import { CandyReply, CandyView } from "../../../../types/wire.js" */
/** @import { CandyBoardView, Progress } from "../board/view.js" */
/** @import { Panel } from "../modes/types.js" */
/** @import { GoalFlights } from "./goal-flights.js" */

/**
 * Plays a move on the board. The panel catches up wave by wave, so as not to give the cascade away.
 * @param {CandyView} shown The figures on screen, which this brings forward.
 * @param {CandyReply} reply
 * @param {{ board: CandyBoardView, panel: Panel, flights: GoalFlights }} parts
 * @param {AbortSignal} signal
 */
export function playMove(shown, reply, { board, panel, flights }, signal) {
  /** @param {Progress} progress */
  function showProgress({ points, goals = [], cleared, spent = 0 }) {
    shown.goals?.forEach((goal, place) => {
      const icon = goals[place] > goal.done && panel.goalIconAt?.(place);
      if (cleared && icon) flights.launch(goal, cleared, board, icon);
    });
    shown.goals = shown.goals?.map((goal, place) => ({ ...goal, done: goals[place] ?? goal.done }));
    shown.score += points;
    shown.movesLeft -= spent;
    panel.show(shown);
  }

  shown.movesLeft = reply.movesLeft;
  panel.show(shown);
  return board.play(reply.events, signal, showProgress);
}
