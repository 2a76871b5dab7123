// What a wave gains for a goal flies from its cell to that goal.

/** @import { CandyGoal } from "../../../../types/wire.js" */
/** @import { CandyBoardView, ClearedCells } from "../board/view.js" */
import { el, setVars } from "../../../kit/dom.js";
import { animate, prefersReducedMotion, showBriefly } from "../../../kit/motion.js";
import { goalIcon, isWantedBy } from "./goals.js";

/** More than this at once would hide the board. */
const MOST_AT_ONCE = 4;
const FLIGHT_MS = 520;

export class GoalFlights {
  element = el("div", { class: "flights", "aria-hidden": "true" });

  /**
   * @param {CandyGoal} goal
   * @param {ClearedCells} cleared
   * @param {CandyBoardView} board
   * @param {HTMLElement} destination Where they land.
   */
  launch(goal, cleared, board, destination) {
    if (goal.kind === "score" || goal.kind === "candies" || prefersReducedMotion()) return;
    const gained = cleared.filter(({ taken }) => isWantedBy(taken, goal));
    const starts = gained.slice(0, MOST_AT_ONCE).map(({ at }) => board.boundsOf(at));
    const end = restingBounds(destination);
    setVars(this.element, { cell: `${end.width}px` });
    starts.forEach((start, place) => {
      const keyframes = [
        {
          transform: `translate(${start.x}px, ${start.y}px) scale(${(0.8 * start.width) / end.width})`,
          opacity: 0,
        },
        { opacity: 1, offset: 0.05 },
        { opacity: 1, offset: 0.95 },
        { transform: `translate(${end.x}px, ${end.y}px) scale(1)`, opacity: 0 },
      ];
      const timing = {
        duration: FLIGHT_MS,
        delay: place * 60,
        easing: "cubic-bezier(.5, -.2, .7, 1)",
      };
      showBriefly(this.element, goalIcon(goal), keyframes, timing);
    });
    const landing = { duration: 240, delay: FLIGHT_MS };
    animate(destination, [{ transform: "scale(1.25)", offset: 0.3 }], landing);
  }

  clear() {
    this.element.replaceChildren();
  }
}

/** @param {HTMLElement} icon It may be swollen by the last landing. */
function restingBounds(icon) {
  const { x, y, width } = icon.getBoundingClientRect();
  const swelling = (width - icon.offsetWidth) / 2;
  return { x: x + swelling, y: y + swelling, width: icon.offsetWidth };
}
