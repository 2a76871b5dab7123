// A suggested swap, drawn on the board.

/** @import { CandyRenderer } from "./renderer.js" */
import { el, setVars } from "../../../kit/dom.js";
import { animate, prefersReducedMotion } from "../../../kit/motion.js";
import { swell } from "./easing.js";
import { swapArrow } from "./paint.js";

/**
 * @typedef {object} Hint
 * @property {number} from
 * @property {number} to
 * @property {number[]} cells Those that it clears.
 * @property {boolean} [byHand] Whether a hand shows the swipe.
 */

/** It is shown this many times and then rests, since nothing runs while the player thinks. */
const NUDGES = { times: 2, ms: 480 };
const SWIPES = { times: 3, ms: 1300 };

/**
 * @param {CandyRenderer} renderer
 * @param {Hint} hint
 * @returns {() => void} Takes it off again.
 */
export function drawHint(renderer, hint) {
  const { from, to, cells, byHand } = hint;
  const { times, ms } = byHand ? SWIPES : NUDGES;
  const duration = times * ms;
  /** @type {(at: number, toward: number) => void} */
  const nudge = (at, toward) =>
    renderer.animations.move(at, { duration }, (t) =>
      renderer.shifted(at, toward, 0.22 * swell((t * times) % 1) ** 2),
    );

  renderer.ring("hinted", [from, to]);
  renderer.ring("lit", cells);
  nudge(from, to);
  nudge(to, from);
  const arrow = swapArrow(hint, renderer.grid.cols);
  const notes = byHand ? [arrow, hand(renderer, hint)] : [arrow];
  // The arrow takes over from the hand.
  if (byHand && !prefersReducedMotion())
    animate(arrow, [{ opacity: 0 }, { opacity: 0 }], { duration });
  renderer.notes.append(...notes);

  return () => {
    renderer.ring("hinted", []);
    renderer.ring("lit", []);
    for (const at of [from, to]) renderer.animations.stop(at);
    for (const note of notes) {
      for (const animation of note.getAnimations()) animation.cancel();
      note.remove();
    }
  };
}

/** @type {(renderer: CandyRenderer, hint: Hint) => HTMLElement} */
function hand(renderer, { from, to }) {
  const element = setVars(el("span", "hand"), renderer.grid.position(from));
  const { dx, dy } = renderer.gap(from, to);
  const there = `translate(${dx * 100}%, ${dy * 100}%)`;
  const swipe = [
    { transform: "scale(1.2)", opacity: 0 },
    { transform: "none", opacity: 1, offset: 0.1 },
    { transform: "none", opacity: 1, offset: 0.25, easing: "ease-in-out" },
    { transform: there, opacity: 1, offset: 0.65 },
    { transform: there, opacity: 1, offset: 0.9 },
    { transform: there, opacity: 0 },
  ];
  animate(element, swipe, { duration: SWIPES.ms, iterations: SWIPES.times });
  return element;
}
