// What is in motion on the board. None of it is the game's state, so it can be dropped at any time.

/** @import { Pen, Pose } from "./pen.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";

/** @typedef {{ duration: number, delay?: number }} Timing */
/** @typedef {(t: number) => Pose} Path `t` runs from 0 to 1, and is 0 during a delay. */
/** @typedef {{ start: number, duration: number }} Span */

/**
 * @typedef {object} Effect
 * @property {(pen: Pen, t: number) => void} draw `t` runs up to 1, and is below 0 during a delay.
 * @property {"pieces" | "light" | "front"} layer
 * @property {string} [name] It takes the place of any other with this name.
 */

/** @type {(timing: Timing) => Span} */
const spanOf = ({ duration, delay = 0 }) => ({ start: performance.now() + delay, duration });
/** @type {(span: Span, now: number) => number} */
const progress = ({ start, duration }, now) => (now - start) / duration;

/**
 * For a player who asked for less motion, a thing only fades.
 * @param {Path} path
 * @returns {Path}
 */
export function asAllowed(path) {
  return prefersReducedMotion() ? (t) => ({ alpha: path(t).alpha }) : path;
}

export class Animations {
  /** @type {Map<number | "board", Span & { path: Path }>} By cell. */
  #motions = new Map();
  /** @type {(Span & Effect)[]} */
  #effects = [];
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Moves a cell's piece, or the whole board, in place of any motion that it had.
   * @param {number | "board"} subject
   * @param {Timing} timing
   * @param {Path} path
   */
  move(subject, timing, path) {
    this.#motions.set(subject, { ...spanOf(timing), path: asAllowed(path) });
    this.#onChange();
  }

  /** @param {number} at */
  stop(at) {
    if (this.#motions.delete(at)) this.#onChange();
  }

  /**
   * @param {Timing} timing
   * @param {Effect} effect
   */
  add(timing, effect) {
    if (effect.name) this.#effects = this.#effects.filter(({ name }) => name !== effect.name);
    this.#effects.push({ ...spanOf(timing), ...effect });
    this.#onChange();
  }

  clear() {
    this.#motions.clear();
    this.#effects = [];
  }

  /**
   * @param {number | "board"} subject
   * @param {number} now
   */
  poseOf(subject, now) {
    const motion = this.#motions.get(subject);
    const t = motion ? progress(motion, now) : 1;
    return t < 1 ? motion?.path(Math.max(0, t)) : undefined;
  }

  /** @type {(layer: Effect["layer"], pen: Pen, now: number) => void} */
  draw(layer, pen, now) {
    for (const effect of this.#effects) {
      const t = progress(effect, now);
      if (effect.layer === layer && t < 1) effect.draw(pen, t);
    }
  }

  /**
   * Forgets what has ended, and tells whether anything goes on.
   * @param {number} now
   */
  prune(now) {
    for (const [subject, motion] of this.#motions)
      if (progress(motion, now) >= 1) this.#motions.delete(subject);
    this.#effects = this.#effects.filter((effect) => progress(effect, now) < 1);
    return this.#motions.size + this.#effects.length > 0;
  }
}
