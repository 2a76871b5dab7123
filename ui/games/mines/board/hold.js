// What a hold shows. A fingertip hides its cell, so both the wait and the result stand clear of it.

/** @import { Look } from "../cells.js" */
import { picture } from "../../../board/picture.js";
import { el, setVars } from "../../../kit/dom.js";
import { showBriefly } from "../../../kit/motion.js";
import { settings } from "../../../platform/profile.js";
import { paintFace } from "./paint.js";

const RESULT = [
  { transform: "translateY(60%) scale(.4)", opacity: 0, easing: "ease-out" },
  { transform: "none", opacity: 1, offset: 0.12 },
  { transform: "none", opacity: 1, offset: 0.8 },
  { transform: "none", opacity: 0 },
];

/** @param {HTMLElement} cell */
function middleOf(cell) {
  const { x, y, width, height } = cell.getBoundingClientRect();
  return { x: `${x + width / 2}px`, y: `${y + height / 2}px` };
}

/**
 * Rings a cell for as long as a hold takes, and returns the ring.
 * @param {HTMLElement} cell
 * @param {"open" | "flag"} meaning What the hold will do.
 */
export function showHoldProgress(cell, meaning) {
  const ring = el("div", { class: "hold", "data-meaning": meaning });
  setVars(ring, { ...middleOf(cell), hold: `${settings.holdMs}ms` });
  return document.body.appendChild(ring);
}

/**
 * Shows a copy of a cell above the finger that is on it.
 * @param {HTMLElement} cell
 * @param {Look} face
 */
export function showHoldResult(cell, face) {
  const copy = picture("chocolate", "#", (square) => paintFace(square, face));
  const bubble = el("div", { class: "held", "aria-hidden": "true" }, copy);
  showBriefly(document.body, setVars(bubble, middleOf(cell)), RESULT, { duration: 900 });
}
