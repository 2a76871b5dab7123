// Pieces on their way down. Each is already in the cell where it ends.

/** @import { Fall, Refill } from "../../../../types/wire.js" */
/** @import { Point, Pose } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { during, mix, swell } from "./easing.js";
import { ms } from "./timing.js";

/**
 * @typedef {object} Drop
 * @property {number} at Where it ends.
 * @property {Point[]} corners From where it starts to there.
 * @property {number} [top] For a new candy: the row where it comes into view.
 */

/** Gravity takes a piece at least this many cells down in the time of a fall. */
const LEAST_DEPTH = 2;
/** With more than this falling, only the lowest of a column squashes. Scaling is slow. */
const MOST_SQUASHED = 30;

/**
 * Drops a wave's pieces under one gravity, so that a short fall lands first. Each then squashes
 * and settles, which runs on into the next step.
 * @type {(renderer: CandyRenderer, falls: Fall[], refills: Refill[]) => void}
 */
export function showFalls(renderer, falls, refills) {
  const { grid, animations } = renderer;
  /** @type {Drop[]} */
  const drops = falls.map(({ from, via = [], to }) => ({
    at: to,
    corners: [from, ...via, to].map((at) => grid.position(at)),
  }));
  drops.push(...refillDrops(renderer, refills));
  const deepest = Math.max(LEAST_DEPTH, ...drops.map(depthOf));
  const dropped = new Set(drops.map(({ at }) => at));
  const settling = 60 + ms("fall") / 2;
  for (const drop of drops) {
    const falling = 0.92 * ms("fall") * Math.sqrt(depthOf(drop) / deepest);
    const duration = falling + settling;
    const landing = falling / duration;
    const squashes = drops.length <= MOST_SQUASHED || !dropped.has(drop.at + grid.cols);
    animations.move(drop.at, { duration }, (t) =>
      t < landing
        ? inAir(drop, t / landing)
        : landed(depthOf(drop), squashes, during(t, landing, 1)),
    );
  }
}

/**
 * New candies queue above the top cell of their column.
 * @param {CandyRenderer} renderer
 * @param {Refill[]} refills In the order that they enter.
 * @returns {Drop[]}
 */
function refillDrops({ grid, cells }, refills) {
  const queued = Array(grid.cols).fill(0);
  return refills.map(({ at, via = [] }) => {
    const { x } = grid.position(via[0] ?? at);
    const top = grid.position(cells.findIndex((cell, n) => n % grid.cols === x && !cell.hole)).y;
    const corners = [...via, at].map((corner) => grid.position(corner));
    queued[x]++;
    return { at, top, corners: [{ x, y: top - queued[x] }, ...corners] };
  });
}

/** @param {Drop} drop */
function depthOf({ corners }) {
  return corners[corners.length - 1].y - corners[0].y;
}

/** @type {(drop: Drop, t: number) => Pose} */
function inAir({ corners, top }, t) {
  const end = corners[corners.length - 1];
  const y = mix(corners[0].y, end.y, t * t);
  let leg = 1;
  while (leg < corners.length - 1 && corners[leg].y <= y) leg++;
  const above = corners[leg - 1];
  const below = corners[leg];
  const x = mix(above.x, below.x, during(y, above.y, below.y));
  const alpha = top === undefined ? 1 : during(y, top - 0.65, top - 0.2);
  return { dx: x - end.x, dy: y - end.y, alpha };
}

/** @type {(depth: number, squashes: boolean, t: number) => Pose} */
function landed(depth, squashes, t) {
  const force = Math.min(1, 0.55 + depth * 0.15);
  const squash = t < 0.45 ? 0.15 * force * swell(t / 0.45) : 0;
  // Its foot stays on the floor as it squashes, and then it bounces once.
  return {
    squash: squashes ? squash : 0,
    dy: squash * 0.44 - 0.06 * force * swell(during(t, 0.45, 1)),
  };
}
