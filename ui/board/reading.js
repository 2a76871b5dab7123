// What both games say about a board, for a player who cannot see it.

/** @import { GridNavigation } from "./view.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { say } from "../kit/speech.js";
import { t } from "../text/index.js";

/** Clockwise from the top. */
export const DIRECTIONS = /** @type {const} */ ({
  up: [0, -1],
  upRight: [1, -1],
  right: [1, 0],
  downRight: [1, 1],
  down: [0, 1],
  downLeft: [-1, 1],
  left: [-1, 0],
  upLeft: [-1, -1],
});

/** @typedef {keyof typeof DIRECTIONS} Direction */

/** @type {Direction[]} */
export const SIDES = ["up", "right", "down", "left"];

/** A longer list is cut short, since a listener cannot skim. */
const MOST_NAMED = 8;

/**
 * The cells round the cursor, a sentence each.
 * @param {GridNavigation} grid
 * @param {Direction[]} [directions]
 */
export function describeNeighbours(
  grid,
  directions = /** @type {Direction[]} */ (Object.keys(DIRECTIONS)),
) {
  return directions.flatMap((way) => {
    const [dx, dy] = DIRECTIONS[way];
    const at = grid.beside(grid.cursor, dx, dy);
    if (at === undefined) return [];
    return t("said.neighbour", { way: t(`way.${way}`), content: grid.contents[at] });
  });
}

/**
 * Where some cells are.
 * @param {GridNavigation} grid
 * @param {number[]} cells
 */
export function describePlaces(grid, cells) {
  const named = cells.slice(0, MOST_NAMED).map((at) => t("place", grid.address(at)));
  const rest = cells.length - named.length;
  if (rest > 0) named.push(t("place.more", { count: rest }));
  return named.join(t("place.between"));
}

/**
 * Orders cells as they are read: row by row, as the board stands.
 * @param {GridNavigation} grid
 * @returns {(one: number, other: number) => number}
 */
export function readingOrder(grid) {
  return (one, other) => {
    const [a, b] = [grid.position(one), grid.position(other)];
    return a.y - b.y || a.x - b.x;
  };
}

/**
 * Moves the cursor to the next of some cells, or the one before. After the last comes the first,
 * with the sound of an edge. Tells whether there was any.
 * @param {GridNavigation} grid
 * @param {number[]} cells
 * @param {1 | -1} direction
 */
export function jumpAmong(grid, cells, direction) {
  const order = readingOrder(grid);
  const ordered = [...cells].sort((one, other) => order(one, other) * direction);
  const next = ordered.find((at) => order(at, grid.cursor) * direction > 0);
  if (next === undefined) playSound(SOUNDS.edge);
  if (ordered.length === 0) return false;
  // The focus stays put, so a screen reader would say nothing.
  if (next === undefined && ordered[0] === grid.cursor) say(t("said.noOther"));
  grid.focus(next ?? ordered[0]);
  grid.showCursor();
  return true;
}
