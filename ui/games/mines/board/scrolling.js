import { prefersReducedMotion } from "../../../kit/motion.js";

/**
 * Scrolls cells into view, unless they are there already. If they do not all fit, the first.
 * @param {HTMLElement} scroller
 * @param {HTMLElement[]} cells
 */
export function scrollToCells(scroller, cells) {
  const view = scroller.getBoundingClientRect();
  const boxes = cells.map((cell) => cell.getBoundingClientRect());
  // A number means little without its neighbours.
  const margin = boxes[0].width;
  /** @type {(near: "left" | "top", far: "right" | "bottom") => number} */
  const distance = (near, far) => {
    const from = Math.min(...boxes.map((box) => box[near]));
    const to = Math.max(...boxes.map((box) => box[far]));
    if (from - margin >= view[near] && to + margin <= view[far]) return 0;
    const fits = to - from <= view[far] - view[near];
    return ((fits ? from + to : boxes[0][near] + boxes[0][far]) - view[near] - view[far]) / 2;
  };
  scroller.scrollBy({
    left: distance("left", "right"),
    top: distance("top", "bottom"),
    behavior: prefersReducedMotion() ? "auto" : "smooth",
  });
}
