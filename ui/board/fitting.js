// How a board starts out on its stage: which way up, with how large a cell, and where its zoom
// controls go.

/** @import { Vector } from "./camera.js" */
/** @import { Grid } from "./grid.js" */
import { textScale } from "../kit/text-size.js";
import { spaceIn } from "./stage.js";

/**
 * In pixels. A board starts whole unless its cells would be under the least size, and then it
 * starts with `roomy` ones. Under `tiny` they are drawn plainly.
 */
export const CELL = { leastForMouse: 20, leastForFinger: 22, roomy: 32, tiny: 12 };
/** A board of no more rows and columns than this starts whole, unless a size was chosen. */
const SMALL_BOARD = 9;

/**
 * @typedef {object} Wishes
 * @property {number} chosen The cell size that the player has set, or 0.
 * @property {boolean} flat Whether a wide board stays flat in a narrow window.
 * @property {boolean} whole Whether it starts whole however small that makes its cells.
 */

/**
 * Turns the grid and places the zoom controls.
 * @param {HTMLElement} stage
 * @param {Grid} grid
 * @param {Wishes} wishes
 * @returns The room left for cells, and their size until the player zooms, or 0 for the whole board.
 */
export function fitToStage(stage, grid, { chosen, flat, whole }) {
  const { cols, rows } = grid.shape;
  const fullRoom = roomWith(stage, "floating");
  const isCramped = fullRoom.x / cols < (chosen || CELL.roomy) && cols > SMALL_BOARD;
  const canTurn = cols > rows && innerHeight > innerWidth && isCramped;
  grid.setUpright(canTurn && !flat);

  const fitting = fittingSize(fullRoom, grid);
  const isLarge = chosen
    ? fitting < chosen
    : fitting < leastSize() && Math.max(cols, rows) > SMALL_BOARD;
  // The controls get room of their own. A board that fits has only Fit, which floats over it.
  const controlsFloat = !isLarge && !canTurn;
  const startsWhole = whole || !isLarge;
  const room = controlsFloat ? fullRoom : roomWith(stage, bestPlace(stage, grid, startsWhole));
  const size = chosen || (startsWhole ? 0 : roomySize(room, grid));
  return { room, size, canTurn, controlsFloat };
}

/**
 * Puts the zoom controls in a place, and measures the room that they leave.
 * @param {HTMLElement} stage
 * @param {"floating" | "below" | "beside"} place
 */
function roomWith(stage, place) {
  stage.dataset.controls = place;
  return spaceIn(stage);
}

/**
 * In a tall window the controls go below the board, unless it needs that height more than the width.
 * @param {HTMLElement} stage
 * @param {Grid} grid
 * @param {boolean} startsWhole
 */
function bestPlace(stage, grid, startsWhole) {
  if (innerWidth > innerHeight) return "beside";
  const below = roomWith(stage, "below");
  const beside = roomWith(stage, "beside");
  const needsHeight = startsWhole
    ? fittingSize(beside, grid) > fittingSize(below, grid)
    : below.y <= innerHeight / 2 && grid.rows * leastSize() > below.y;
  return needsHeight ? "beside" : "below";
}

function leastSize() {
  const isCoarse = matchMedia("(pointer: coarse)").matches;
  return (isCoarse ? CELL.leastForFinger : CELL.leastForMouse) * textScale();
}

/** @type {(room: Vector, grid: Grid) => number} */
const fittingSize = (room, { cols, rows }) => Math.min(room.x / cols, room.y / rows);

/**
 * Where it can, a large board scrolls one way only.
 * @param {Vector} room
 * @param {Grid} grid
 */
function roomySize(room, { cols, rows }) {
  const filling = Math.max(room.x / cols, room.y / rows);
  const roomy = CELL.roomy * textScale();
  return filling < leastSize() ? roomy : Math.min(roomy, filling);
}
