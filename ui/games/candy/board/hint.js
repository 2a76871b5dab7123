// A suggested swap, drawn on the board.

/** @import { CandyRenderer } from "./renderer.js" */
import { animate } from "../../../kit/motion.js";
import { swapArrow } from "./paint.js";

/** @typedef {{ from: number, to: number, cells: number[] }} Hint `cells` are those that it clears. */

const NUDGE = { duration: 480, iterations: 2, easing: "ease-in-out" };

/**
 * @param {CandyRenderer} renderer
 * @param {Hint} hint
 * @returns {() => void} Takes it off again.
 */
export function drawHint(renderer, hint) {
  const { from, to, cells } = hint;
  /** @type {(at: number, toward: number) => Animation} */
  const nudge = (at, toward) =>
    animate(
      renderer.pieces[at],
      [{ transform: renderer.offset(at, toward, 0.2), offset: 0.5 }],
      NUDGE,
    );

  renderer.ring("hinted", [from, to]);
  renderer.ring("lit", cells);
  const arrow = swapArrow(hint, renderer.grid.cols);
  renderer.effects.append(arrow);
  const nudges = [nudge(from, to), nudge(to, from)];

  return () => {
    renderer.ring("hinted", []);
    renderer.ring("lit", []);
    arrow.remove();
    for (const animation of nudges) animation.cancel();
  };
}
