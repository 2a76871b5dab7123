// Curves from 0 to 1.

/** @typedef {(t: number) => number} Curve */

/** @type {Curve} */
export const easeIn = (t) => t * t;
/** @type {Curve} */
export const easeOut = (t) => 1 - (1 - t) ** 3;
/** @type {Curve} */
export const easeInOut = (t) => t * t * (3 - 2 * t);
/** @type {Curve} Goes a little past 1, and comes back. */
export const overshoot = (t) => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;
/** @type {Curve} Up to 1 and down again. */
export const swell = (t) => Math.sin(Math.PI * t);

/**
 * How far `t` is through a part of the time: 0 before it, and 1 after.
 * @type {(t: number, from: number, to: number) => number}
 */
export const during = (t, from, to) => Math.max(0, Math.min(1, (t - from) / (to - from)));

/** @type {(from: number, to: number, share: number) => number} */
export const mix = (from, to, share) => from + (to - from) * share;
