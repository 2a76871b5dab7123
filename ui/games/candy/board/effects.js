// How pieces and layers come and go. None of it holds up the next move.

/** @import { Path, Timing } from "./animations.js" */
/** @import { Piece } from "./paint.js" */
/** @import { Pen } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { asAllowed } from "./animations.js";
import { during, easeIn, easeOut, mix, overshoot, swell } from "./easing.js";
import { NO_PIECE } from "./paint.js";
import { crumbs, sparks } from "./particles.js";
import { ms } from "./timing.js";

/**
 * Takes the piece out of a cell, and shows it leaving.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {Timing} timing
 * @param {Path} path
 */
function remove(renderer, at, timing, path) {
  const [piece, place, pose] = [renderer.cells[at], renderer.grid.position(at), asAllowed(path)];
  /** @type {(pen: Pen, t: number) => void} */
  const draw = (pen, t) => pen.draw(pen.sprites.piece(piece), place, t < 0 ? undefined : pose(t));
  renderer.put(at, NO_PIECE);
  renderer.animations.add(timing, { layer: "pieces", draw });
}

/** @type {Path} */
const POP = (t) => ({
  scale: 1 + 0.25 * during(t, 0, 0.3) - 1.1 * easeIn(during(t, 0.3, 1)),
  alpha: 1 - during(t, 0.6, 1),
});

/**
 * Bursts the candy of a cell into its own crumbs.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {{ count: number, delay?: number }} how
 */
export function pop(renderer, at, { count, delay = 0 }) {
  const duration = 40 + 1.5 * ms("clear");
  crumbs(renderer, at, renderer.cells[at].color ?? "bomb", { count, delay: delay + duration / 4 });
  remove(renderer, at, { duration, delay }, POP);
}

/**
 * Draws the candy of a cell into the special that it helps to make.
 * @type {(renderer: CandyRenderer, at: number, into: number) => void}
 */
export function mergeInto(renderer, at, into) {
  remove(renderer, at, { duration: ms("make") * 0.6 }, (t) => ({
    ...renderer.shifted(at, into, easeIn(t)),
    scale: mix(1, 0.6, t),
    alpha: 1 - during(t, 0.85, 1),
  }));
}

/**
 * Puts a new special in a cell.
 * @param {CandyRenderer} renderer
 * @param {Piece & { at: number }} special
 * @param {number} [delay]
 */
export function growIn(renderer, special, delay = 0) {
  renderer.put(special.at, special);
  renderer.animations.move(special.at, { duration: ms("make") * 0.8, delay }, (t) => ({
    scale: overshoot(t) + 0.35 * swell(t),
    alpha: during(t, 0, 0.3),
  }));
}

/**
 * Lets the ingredient in a cell out through the bottom of the board.
 * @type {(renderer: CandyRenderer, at: number) => void}
 */
export function dropOut(renderer, at) {
  sparks(renderer, at, { count: 9, reach: 1.5 });
  remove(renderer, at, { duration: 260 }, (t) => ({ scale: 1 + 0.4 * easeOut(t), alpha: 1 - t }));
}

/**
 * Knocks the whole board, which rings down.
 * @param {CandyRenderer} renderer
 * @param {number} strength In cells.
 * @param {{ x: number, y: number }} [way]
 */
export function kick(renderer, strength, { x, y } = { x: 0.4, y: 1 }) {
  renderer.animations.move("board", { duration: 220 + strength * 1400 }, (t) => {
    const offset = strength * Math.sin(t * 4 * Math.PI) * (1 - t);
    return { dx: x * offset, dy: y * offset };
  });
}

/**
 * Brings a new deal in as a wave from the top left.
 * @param {CandyRenderer} renderer
 */
export function dealIn({ cells, grid, animations }) {
  for (const at of cells.keys()) {
    const { x, y } = grid.position(at);
    animations.move(at, { duration: 200, delay: (x + y) * 12 }, (t) => ({ scale: overshoot(t) }));
  }
}

/**
 * The pieces of these cells hop, in a wave from the left.
 * @type {(renderer: CandyRenderer, cells: number[]) => void}
 */
export function hop({ grid, animations }, cells) {
  for (const at of cells) {
    const timing = { duration: 420, delay: grid.position(at).x * 45 };
    animations.move(at, timing, (t) => ({ dy: -0.26 * swell(t) }));
  }
}
