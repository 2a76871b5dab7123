// How a cell is spoken, and how it is made of elements where it is not on the canvas.

/** @import { CandyCell, CandySupply, Color } from "../../../../types/wire.js" */
import { el, setVars } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { t } from "../../../text/index.js";
import { artOf, obstacleIn } from "./obstacles.js";

/** @typedef {Pick<CandyCell, "color" | "special" | "ingredient" | "countdown">} Piece The part that moves. */

/** @type {Color[]} */
export const COLORS = ["red", "blue", "green", "yellow", "purple", "orange"];

/** @type {Piece} */
export const NO_PIECE = { color: null };

/** @param {Piece} cell */
export function holdsPiece({ color, special, ingredient }) {
  return Boolean(color || special || ingredient);
}

/** @param {number} countdown */
export function isUrgent(countdown) {
  return countdown <= 3;
}

/** @type {Piece} A countdown in general, which is shown with no number. */
export const ANY_COUNTDOWN = { color: "red", countdown: Infinity };

/** @type {Record<CandySupply, Piece>} The colours only stand for any. */
const SUPPLIES = {
  stripedRow: { color: "blue", special: "stripedRow" },
  stripedColumn: { color: "blue", special: "stripedColumn" },
  wrapped: { color: "green", special: "wrapped" },
  homing: { color: "yellow", special: "homing" },
  countdown: ANY_COUNTDOWN,
  ingredient: { color: null, ingredient: true },
};

/** @param {CandySupply} supply */
export function suppliedPiece(supply) {
  return SUPPLIES[supply];
}

/** @param {Piece} piece */
export function createPiece({ color, special, ingredient, countdown }) {
  const kind = ingredient ? "ingredient" : countdown === undefined ? special : "countdown";
  const number = Number.isFinite(countdown) ? countdown : undefined;
  return el("span", {
    class: "sweet",
    "data-color": color ?? "",
    "data-kind": kind,
    "data-countdown": number,
  });
}

/**
 * Paints what stays put when the piece moves.
 * @param {HTMLElement} element
 * @param {Partial<CandyCell>} cell
 */
export function paintGround(element, cell) {
  for (const name of /** @type {const} */ (["jelly", "caged", "exit", "part", "dispenser"])) {
    if (cell[name]) element.dataset[name] = String(cell[name]);
  }
  const kind = obstacleIn(cell);
  if (kind) {
    element.dataset.obstacle = kind;
    setVars(element, { obstacle: `url("/games/candy/art/${artOf(kind, cell[kind] ?? 1)}.svg")` });
  }
  if (cell.conveyor) element.append(el("span", "belt"));
  if (cell.dispenser) element.append(createPiece(suppliedPiece(cell.dispenser)));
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

/**
 * @param {CandyCell} cell
 * @param {number} [dispenseIn] The moves before a dispenser next works.
 */
export function describeCell(cell, dispenseIn) {
  const { color, special, ingredient, countdown, hole, jelly, caged, exit, conveyor, dispenser } =
    cell;
  if (dispenser) {
    const name = t(`cell.dispenser.${dispenser}`);
    return dispenseIn ? t("cell.dispenseIn", { name, count: dispenseIn }) : name;
  }
  const obstacle = obstacleIn(cell);
  const parts = [
    color && t(`candy.${color}`),
    special && t(`cell.${special}`),
    ingredient && t("cell.ingredient"),
    countdown !== undefined && t("cell.countdown", { count: countdown }),
    obstacle && t(`cell.${obstacle}`, { count: cell[obstacle] ?? 0 }),
    !holdsPiece(cell) && !obstacle && t(hole ? "cell.hole" : "candy.empty"),
    caged && t("cell.caged"),
    jelly && t("cell.jelly", { count: jelly }),
    conveyor && t(`cell.conveyor.${conveyor}`),
    exit && t("cell.exit"),
  ];
  return parts.filter(Boolean).join(t("comma"));
}
