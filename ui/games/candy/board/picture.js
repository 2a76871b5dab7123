/** @import { CandyCell, Color } from "../../../../types/wire.js" */
import { picture } from "../../../board/picture.js";
import { paintGround, sweetOf } from "./paint.js";

/** @type {Color[]} */
const COLORS = ["red", "blue", "green", "yellow", "purple", "orange"];

/**
 * @param {string} rows Each candy is its colour's initial, and a capital has `ring` round it.
 * @param {"marked" | "fresh" | "selected"} [ring]
 * @param {Record<number, Partial<CandyCell>>} [extras] Specials and obstacles, by cell.
 */
export function candyPicture(rows, ring = "marked", extras = {}) {
  return picture("sweets", rows, (element, mark, at) => {
    const color = COLORS.find((name) => name[0] === mark.toLowerCase()) ?? null;
    const cell = { color, ...extras[at] };
    paintGround(element, cell).append(sweetOf(cell));
    element.classList.toggle(ring, mark !== mark.toLowerCase());
  });
}
