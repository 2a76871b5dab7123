// Candies and boards that are only looked at: in help, on tiles, or as icons.

/** @import { CandyCell, CandyObstacle } from "../../../../types/wire.js" */
import { picture } from "../../../board/picture.js";
import { el, setVars } from "../../../kit/dom.js";
import { OBSTACLES } from "./obstacles.js";
import {
  ANY_COUNTDOWN,
  COLORS,
  createPiece,
  describeCell,
  NO_PIECE,
  paintGround,
} from "./paint.js";

export { describeCell };

/**
 * @param {string} rows Each candy is its colour's initial, and a capital has `ring` round it.
 * @param {"marked" | "selected"} [ring]
 * @param {Record<number, Partial<CandyCell>>} [extras] Specials and obstacles, by cell.
 */
export function candyPicture(rows, ring = "marked", extras = {}) {
  return picture("sweets", rows, (element, letter, at) => {
    const color = COLORS.find((name) => name[0] === letter.toLowerCase()) ?? null;
    const cell = { color, ...extras[at] };
    paintGround(element, cell).append(createPiece(cell));
    element.classList.toggle(ring, letter !== letter.toLowerCase());
  });
}

/**
 * One cell on its own, as an icon.
 * @param {Partial<CandyCell>} cell
 */
export function cellIcon(cell) {
  const token = paintGround(el("span", { class: "token", "aria-hidden": "true" }), cell);
  token.append(createPiece({ ...NO_PIECE, ...cell }));
  return token;
}

/** @param {CandyObstacle | "countdown"} name */
export function elementIcon(name) {
  return cellIcon(name === "countdown" ? ANY_COUNTDOWN : { [name]: OBSTACLES[name].layers });
}

/**
 * Places a note over a picture.
 * @param {HTMLElement} board
 * @param {HTMLElement} note
 * @param {number} x In cells from the left.
 * @param {number} y In cells from the top.
 */
export function annotated(board, note, x, y) {
  board.append(setVars(note, { x, y }));
  return board;
}
