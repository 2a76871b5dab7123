// A suggested swap, drawn on the board.

/** @import { CandyRenderer } from "./renderer.js" */
import { animate } from "../../../kit/motion.js";
import { swapArrow } from "./paint.js";

/** @typedef {{ from: number, to: number, cells: number[] }} Hint `cells` are those that it clears. */

const NUDGE = { duration: 480, iterations: 2, easing: "ease-in-out" };

/**
 * @param {CandyRenderer} board
 * @param {Hint} hint
 * @returns {() => void} Takes it off again.
 */
export function drawHint(board, hint) {
  const { from, to, cells } = hint;
  /** @type {(at: number, toward: number) => Animation} */
  const nudge = (at, toward) =>
    animate(board.pieces[at], [{ transform: board.offset(at, toward, 0.2), offset: 0.5 }], NUDGE);

  board.ring("hinted", [from, to]);
  board.ring("lit", cells);
  const arrow = swapArrow(hint, board.grid.cols);
  board.effects.append(arrow);
  const nudges = [nudge(from, to), nudge(to, from)];

  return () => {
    board.ring("hinted", []);
    board.ring("lit", []);
    arrow.remove();
    for (const animation of nudges) animation.cancel();
  };
}
