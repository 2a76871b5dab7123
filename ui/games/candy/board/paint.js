// How a cell is spoken, and how it is made of elements where it is not on the canvas.

/** @import { CandyCell, Color } from "../../../../types/wire.js" */
import { el, setVars } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../text/index.js";

/** @typedef {Pick<CandyCell, "color" | "special" | "ingredient">} Piece The part that moves. */

/** @type {Color[]} */
export const COLORS = ["red", "blue", "green", "yellow", "purple", "orange"];

/** @type {Piece} */
export const NO_PIECE = { color: null };

/** @param {Piece} cell */
export function holdsPiece({ color, special, ingredient }) {
  return Boolean(color || special || ingredient);
}

/** @param {Piece} piece */
export function createPiece({ color, special, ingredient }) {
  const kind = ingredient ? "ingredient" : special;
  return el("span", { class: "sweet", "data-color": color ?? "", "data-kind": kind });
}

/**
 * Paints what stays put when the piece moves.
 * @param {HTMLElement} element
 * @param {Partial<CandyCell>} cell
 */
export function paintGround(element, cell) {
  for (const name of /** @type {const} */ (["jelly", "frosting", "caged", "exit"])) {
    if (cell[name]) element.dataset[name] = String(cell[name]);
  }
  return element;
}

/**
 * A two-way arrow on the edge that a swap crosses.
 * @param {{ from: number, to: number }} swap
 * @param {number} cols
 */
export function swapArrow({ from, to }, cols) {
  const x = ((from % cols) + (to % cols) + 1) / 2;
  const y = (Math.floor(from / cols) + Math.floor(to / cols) + 1) / 2;
  const upright = from % cols === to % cols;
  return setVars(el("span", upright ? "swap-arrow upright" : "swap-arrow", icon("swap")), { x, y });
}

/** @param {CandyCell} cell */
export function describeCell(cell) {
  const { color, special, ingredient, hole, jelly, frosting, caged, exit } = cell;
  const parts = [
    color && t(`candy.${color}`),
    special && t(`cell.${special}`),
    ingredient && t("cell.ingredient"),
    frosting && t("cell.frosting", { count: frosting }),
    !holdsPiece(cell) && !frosting && t(hole ? "cell.hole" : "candy.empty"),
    caged && t("cell.caged"),
    jelly && t("cell.jelly", { count: jelly }),
    exit && t("cell.exit"),
  ];
  return parts.filter(Boolean).join(t("comma"));
}
