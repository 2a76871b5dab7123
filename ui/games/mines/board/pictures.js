// Cells and boards that are only looked at: in help, on tiles, or inside a sentence.

/** @import { Face, Mark } from "../cells.js" */
import { picture } from "../../../board/picture.js";
import { el } from "../../../kit/dom.js";
import { paintChance, paintFace, paintMark } from "./paint.js";

/** @type {Partial<Record<string, Face>>} */
const FACES = { "#": "covered", F: "flag", "*": "mine", ".": 0 };

/**
 * @param {string} rows `#` is covered, `F` a flag, `*` a mine and `.` a zero.
 * @param {Partial<Record<Mark, number[]>>} [marks] The cells that have each mark.
 * @param {Partial<Record<number, number>>} [odds] The chance of a mine, by cell.
 */
export function minesPicture(rows, marks = {}, odds = {}) {
  return picture("chocolate", rows, (cell, face, index) => {
    paintFace(cell, FACES[face] ?? Number(face));
    for (const [mark, places] of Object.entries(marks)) {
      if (places?.includes(index)) paintMark(cell, /** @type {Mark} */ (mark));
    }
    const chance = odds[index];
    if (chance !== undefined) paintChance(cell, chance);
  });
}

/**
 * One marked cell, the size of a word.
 * @param {Face} face
 * @param {Mark} mark
 * @param {string} label
 */
export function inlineCell(face, mark, label) {
  const cell = el("span", "cell");
  paintFace(cell, face);
  paintMark(cell, mark);
  return el("span", { class: "chip chocolate", role: "img", "aria-label": label }, cell);
}
