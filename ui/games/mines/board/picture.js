/** @import { Face } from "./board.js" */
import { picture } from "../../../board/picture.js";

/** @type {Partial<Record<string, Face>>} */
const FACES = { "#": "covered", F: "flag", "*": "mine", ".": 0 };

/**
 * @param {HTMLElement} cell
 * @param {Face} face
 */
export function paintFace(cell, face) {
  cell.dataset.face = String(face);
  // Only the number is replaced: a proof's mark may be there already.
  if (cell.firstChild instanceof Text) cell.firstChild.remove();
  if (typeof face === "number" && face > 0) cell.prepend(String(face));
}

/**
 * @param {string} rows `#` is covered, `F` a flag, `*` a mine and `.` a zero.
 * @param {(cell: HTMLElement, index: number) => void} [decorate]
 */
export function minesPicture(rows, decorate) {
  return picture("chocolate", rows, (cell, face, index) => {
    paintFace(cell, FACES[face] ?? Number(face));
    decorate?.(cell, index);
  });
}
