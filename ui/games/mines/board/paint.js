// How a cell looks, wherever it is shown.

/** @import { Look, Mark } from "../cells.js" */
import { el } from "../../../kit/dom.js";
import { wholePercent } from "../cells.js";

/**
 * @param {HTMLElement} cell
 * @param {Look} face
 */
export function paintFace(cell, face) {
  cell.dataset.face = face === "question" ? "covered" : String(face);
  cell.classList.toggle("questioned", face === "question");
  // Only the number is replaced: a proof's mark may be there already.
  if (cell.firstChild instanceof Text) cell.firstChild.remove();
  if (typeof face === "number" && face > 0) cell.prepend(String(face));
}

/**
 * Lays a mark's shape over a cell, and returns the shape.
 * @param {HTMLElement} cell
 * @param {Mark} mark
 */
export function paintMark(cell, mark) {
  cell.classList.add("marked");
  return cell.appendChild(el("span", { class: "mark", "data-mark": mark }));
}

/** @param {number} percent */
function bandOf(percent) {
  if (percent === 0) return "none";
  if (percent === 100) return "certain";
  return percent < 15 ? "low" : percent < 40 ? "middle" : "high";
}

/**
 * @param {HTMLElement} cell
 * @param {number} chance
 */
export function paintChance({ dataset }, chance) {
  const percent = wholePercent(chance);
  Object.assign(dataset, { odds: percent, risk: bandOf(percent) });
}
