// Which picture a cell of a belt has, and how it is turned.

/** @import { CandyCell, CandyDirection } from "../../../../types/wire.js" */
import { memoize } from "../../../kit/memoize.js";

/**
 * @typedef {object} Belt
 * @property {string} art A file's name.
 * @property {number[]} axes Where its picture's right and down point: the first four numbers of a matrix.
 */

export const BELT_ART = ["conveyor", "conveyor-bend"];
export const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
/** @type {Record<CandyDirection, CandyDirection[]>} */
const CROSSWISE = {
  left: ["up", "down"],
  right: ["up", "down"],
  up: ["left", "right"],
  down: ["left", "right"],
};

/** @type {(entering: CandyDirection, leaving: CandyDirection) => Belt} */
const beltOf = memoize((entering, leaving) => {
  const [dx, dy] = STEPS[entering];
  return entering === leaving
    ? { art: "conveyor", axes: [dx, dy, -dy, dx] }
    : { art: "conveyor-bend", axes: [dx, dy, ...STEPS[leaving]] };
});

/** @type {(cells: Partial<CandyCell>[], cols: number, at: number) => Belt | undefined} */
export function beltAt(cells, cols, at) {
  const leaving = cells[at].conveyor;
  if (!leaving) return undefined;
  const entering = CROSSWISE[leaving].find((direction) => {
    const [dx, dy] = STEPS[direction];
    const column = (at % cols) - dx;
    return column >= 0 && column < cols && cells[at - dx - dy * cols]?.conveyor === direction;
  });
  return beltOf(entering ?? leaving, leaving);
}
