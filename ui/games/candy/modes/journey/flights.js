// What a wave gains for a goal flies from its cell to that goal.

/** @import { CandyGoal } from "../../../../../types/wire.js" */
/** @import { CandyBoardView, Haul } from "../../board/view.js" */
import { el, setVars } from "../../../../kit/dom.js";
import { flourish, prefersStillness } from "../../../../kit/motion.js";
import { emblem } from "./goals.js";

/** More than this at once would hide the board. */
const FLOCK = 6;

export class Flights {
  element = el("div", { class: "flights", "aria-hidden": "true" });

  /**
   * @param {CandyGoal} goal
   * @param {Haul} haul
   * @param {CandyBoardView} board
   * @param {Element} perch Where they land.
   */
  launch(goal, haul, board, perch) {
    if (goal.kind === "score" || prefersStillness()) return;
    const taken =
      goal.kind === "collect"
        ? haul.collect.filter(({ color }) => color === goal.color)
        : haul[goal.kind];
    const end = perch.getBoundingClientRect();
    const starts = taken.slice(0, FLOCK).map(({ at }) => board.boundsOf(at));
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
      const timing = { duration: 520, delay: place * 45, easing: "cubic-bezier(.5, 0, .6, 1)" };
      flourish(this.element, setVars(emblem(goal), { cell: `${end.width}px` }), keyframes, timing);
    });
  }

  clear() {
    this.element.replaceChildren();
  }
}
