// Pieces on their way down. Each is already painted in the cell where it ends.

/** @import { Fall, Refill } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { animate } from "../../../kit/motion.js";
import { ms } from "./timing.js";

/** @typedef {{ x: number, y: number, opacity?: number }} Waypoint */

/** The share of a drop that is spent falling. The rest is its settle. */
const FALLING = 0.62;

/**
 * @param {CandyRenderer} renderer
 * @param {Fall} fall
 */
export function fallDown(renderer, { from, via = [], to }) {
  drop(
    renderer,
    to,
    [from, ...via, to].map((at) => renderer.grid.position(at)),
  );
}

/**
 * New candies queue above the top cell of their column, and fade in as they reach it.
 * @param {CandyRenderer} renderer
 * @param {Refill[]} refills In the order that they enter.
 */
export function fallIn(renderer, refills) {
  const { grid, cells } = renderer;
  const columns = refills.map(({ at, via }) => grid.position(via?.[0] ?? at).x);
  refills.forEach(({ at, via = [] }, place) => {
    const x = columns[place];
    const top = grid.position(cells.findIndex((cell, n) => n % grid.cols === x && !cell.hole)).y;
    const ahead = columns.slice(0, place).filter((column) => column === x).length;
    drop(renderer, at, [
      { x, y: top - 1 - ahead, opacity: 0 },
      { x, y: top - 0.9, opacity: 0 },
      { x, y: top - 0.3 },
      ...[...via, at].map((corner) => grid.position(corner)),
    ]);
  });
}

/**
 * A fall with weight. Its small settle runs on into the next step.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {Waypoint[]} path
 */
function drop(renderer, at, path) {
  const [start, end] = [path[0], path[path.length - 1]];
  // Under gravity, the time to a point grows as the root of its depth.
  const times = path.map(({ y }) => Math.sqrt((y - start.y) / (end.y - start.y)));
  const falling = path.slice(0, -1).map(({ x, y, opacity = 1 }, leg) => ({
    transform: `translate(${(x - end.x) * 100}%, ${(y - end.y) * 100}%)`,
    opacity,
    offset: times[leg] * FALLING,
    easing: leg === 0 ? "cubic-bezier(.4, 0, .7, .4)" : "linear",
  }));
  const settling = [
    {
      transform: "translate(0, 5%) scale(1.06, .9)",
      opacity: 1,
      offset: FALLING,
      easing: "ease-out",
    },
    { transform: "translate(0, -4%)", offset: 0.82, easing: "ease-in" },
    { transform: "none", opacity: 1 },
  ];
  animate(renderer.pieces[at], [...falling, ...settling], { duration: ms("fall") * 1.45 });
}
