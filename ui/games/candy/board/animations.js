// What is in motion on the board. None of it is the game's state, so it can be dropped at any time.

/** @import { Pen, Pose } from "./pen.js" */
import { prefersReducedMotion } from "../../../kit/motion.js";

/** @typedef {{ duration: number, delay?: number }} Timing */
/** @typedef {(t: number) => Pose} Path `t` runs from 0 to 1, and is 0 during a delay. */
/** @typedef {{ start: number, delay: number, duration: number }} Span */

/**
 * @typedef {object} Effect
 * @property {(pen: Pen, t: number) => void} draw `t` runs up to 1, and is below 0 during a delay.
 * @property {"pieces" | "light" | "front"} layer
 * @property {string} [name] It takes the place of any other with this name.
 */

/** @type {(span: Span, now: number) => number} A frame may come just before the start. */
const progress = ({ start, delay, duration }, now) => (Math.max(0, now - start) - delay) / duration;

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
  /** @type {number | undefined} */
  #taskTime;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Whatever `task` sets in motion starts at this time, and not at the moment that it runs.
   * @template T
   * @param {number} time
   * @param {() => T} task
   */
  startAt(time, task) {
    this.#taskTime = time;
    try {
      return task();
    } finally {
      this.#taskTime = undefined;
    }
  }

  /**
   * Moves a cell's piece, or the whole board, in place of any motion that it had.
   * @param {number | "board"} subject
   * @param {Timing} timing
   * @param {Path} path
   */
  move(subject, { duration, delay = 0 }, path) {
    this.#motions.set(subject, { start: this.#startTime, delay, duration, path: asAllowed(path) });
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
  add({ duration, delay = 0 }, { draw, layer, name }) {
    if (name) this.#effects = this.#effects.filter((effect) => effect.name !== name);
    this.#effects.push({ start: this.#startTime, delay, duration, draw, layer, name });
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
      if (effect.layer !== layer) continue;
      const t = progress(effect, now);
      if (t < 1) effect.draw(pen, t);
    }
  }

  /**
   * Forgets what has ended, and tells whether anything goes on.
   * @param {number} now
   */
  prune(now) {
    /** @param {Span} span */
    const hasEnded = (span) => progress(span, now) >= 1;
    this.#motions.forEach((motion, subject) => {
      if (hasEnded(motion)) this.#motions.delete(subject);
    });
    if (this.#effects.some(hasEnded)) this.#effects = this.#effects.filter((it) => !hasEnded(it));
    return this.#motions.size + this.#effects.length > 0;
  }

  get #startTime() {
    return this.#taskTime ?? performance.now();
  }
}
