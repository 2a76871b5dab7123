// Small things that are thrown from a cell.

/** @import { Pen } from "./pen.js" */
/** @import { CandyRenderer } from "./renderer.js" */
/** @import { Sprite } from "./sprites.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";
import { during, easeOut } from "./easing.js";
import { CRUMB_SHAPES, SPARK } from "./sprites.js";

/**
 * @typedef {object} Throw
 * @property {number} count A fraction is the chance of one more.
 * @property {number} [reach] In cells.
 * @property {number} [delay]
 */

/** The crumbs that one wave may throw, among all its cells. */
const CRUMBS_A_WAVE = 90;

/** @param {number} cells How many the wave clears. */
export function crumbsEach(cells) {
  return Math.min(7, CRUMBS_A_WAVE / cells);
}

/**
 * Shards of a thing fly out, and fall.
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {string} art The name of what they are cut from.
 * @param {Throw} how
 */
export function crumbs(renderer, at, art, how) {
  scatter(renderer, at, how, 1.7, ({ sprites }, t, n) =>
    sprites.crumb(art, (n + Math.floor(t * 7)) % CRUMB_SHAPES),
  );
}

/** @type {(renderer: CandyRenderer, at: number, how: Throw) => void} */
export function sparks(renderer, at, how) {
  scatter(renderer, at, how, 0, ({ sprites }, t, n) =>
    sprites.art("spark", t < 0.6 && n % 2 ? SPARK.large : SPARK.small),
  );
}

/**
 * @param {CandyRenderer} renderer
 * @param {number} at
 * @param {Throw} how
 * @param {number} fall How many cells gravity takes them down.
 * @param {(pen: Pen, t: number, n: number) => Sprite} spriteOf
 */
function scatter(renderer, at, { count, reach = 1, delay = 0 }, fall, spriteOf) {
  if (prefersReducedMotion()) return;
  const { grid } = renderer;
  const origin = grid.position(at);
  const thrown = Math.floor(count + Math.random());
  if (thrown === 0) return;
  const aims = Array.from({ length: thrown }, (_, n) => {
    const angle = ((n + Math.random()) / thrown) * 2 * Math.PI;
    const length = reach * (0.55 + 0.6 * Math.random());
    return { x: Math.cos(angle) * length, y: Math.sin(angle) * length - fall * 0.25 };
  });
  /** @type {(x: number, y: number) => number} So that none is cut in half where the canvas ends. */
  const inView = (x, y) => during(Math.min(x, y, grid.cols - 1 - x, grid.rows - 1 - y), -0.7, -0.4);
  /** @type {(pen: Pen, t: number) => void} */
  const draw = (pen, t) => {
    if (t < 0) return;
    const out = easeOut(t);
    const fade = 1 - during(t, 0.65, 1);
    for (let n = 0; n < thrown; n++) {
      const x = origin.x + aims[n].x * out;
      const y = origin.y + aims[n].y * out + fall * t * t;
      pen.copy(spriteOf(pen, t, n), x, y, fade * inView(x, y));
    }
  };
  renderer.animations.add({ duration: 560 * Math.sqrt(reach), delay }, { layer: "front", draw });
}
