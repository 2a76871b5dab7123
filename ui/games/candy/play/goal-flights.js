// What a wave gains for a goal flies from its cell to that goal.

/** @import { CandyGoal } from "../../../../types/wire.js" */
/** @import { CandyBoardView, ClearedCells } from "../board/view.js" */
import { el, fill } from "../../../kit/dom.js";
import { animate, prefersReducedMotion } from "../../../kit/motion.js";
import { goalIcon, isWantedBy } from "./goals.js";

/** More than this for a goal would hide the board. */
const MOST_A_WAVE = 4;
const MOST_IN_FLIGHT = 8;
const FLIGHT_MS = 520;

export class GoalFlights {
  element = el("div", { class: "flights", "aria-hidden": "true" });
  /**
   * Each goal's icons that are not in flight. Adding or removing one during a move costs a frame.
   * @type {HTMLElement[][]}
   */
  #idle = [];
  #board;

  /** @param {CandyBoardView} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {CandyGoal[]} [goals] Those of the game on show. Any flights end. */
  reset(goals = []) {
    this.#idle = goals.map((goal) => {
      const flies = goal.kind !== "score" && goal.kind !== "candies";
      return Array.from({ length: flies ? MOST_IN_FLIGHT : 0 }, () => goalIcon(goal));
    });
    fill(this.element, ...this.#idle.flat());
  }

  /**
   * @param {CandyGoal} goal As it was before the wave.
   * @param {number} place Among the goals.
   * @param {ClearedCells} cleared
   * @param {HTMLElement} destination Where they land.
   */
  async launch(goal, place, cleared, destination) {
    const idle = this.#idle[place];
    if (idle.length === 0 || prefersReducedMotion()) return;
    await this.#board.spareFrame();
    if (idle !== this.#idle[place] || !destination.isConnected) return;
    const gained = cleared.filter(({ taken }) => isWantedBy(taken, goal));
    const icons = idle.splice(0, Math.min(gained.length, MOST_A_WAVE));
    const end = restingBounds(destination);
    // All is measured first, since each animation would make the next measurement work out styles.
    const paths = icons.map((icon, n) =>
      keyframes(this.#board.boundsOf(gained[n].at), end, icon.offsetWidth),
    );
    icons.forEach((icon, n) => {
      const timing = { duration: FLIGHT_MS, delay: n * 60, easing: "cubic-bezier(.5, -.2, .7, 1)" };
      animate(icon, paths[n], timing, () => idle.push(icon));
    });
    const landing = { duration: 240, delay: FLIGHT_MS };
    animate(destination, [{ transform: "scale(1.25)", offset: 0.3 }], landing);
  }
}

/** @typedef {{ x: number, y: number, width: number }} Square */

/** @type {(start: Square, end: Square, size: number) => Keyframe[]} For an icon of this size. */
function keyframes(start, end, size) {
  /** @type {(square: Square, share: number) => string} */
  const at = ({ x, y, width }, share) =>
    `translate(${x}px, ${y}px) scale(${(share * width) / size})`;
  return [
    { transform: at(start, 0.8), opacity: 0 },
    { opacity: 1, offset: 0.05 },
    { opacity: 1, offset: 0.95 },
    { transform: at(end, 1), opacity: 0 },
  ];
}

/** @param {HTMLElement} icon It may be swollen by the last landing. */
function restingBounds(icon) {
  const { x, y, width } = icon.getBoundingClientRect();
  const swelling = (width - icon.offsetWidth) / 2;
  return { x: x + swelling, y: y + swelling, width: icon.offsetWidth };
}
