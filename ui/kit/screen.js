// What the router and a screen know of each other.

/**
 * @typedef {object} Visit
 * @property {HTMLElement} root Where the screen puts itself.
 * @property {AbortSignal} signal Aborts when the screen is left. Its reason is the next `arrival`.
 * @property {"reload" | "navigate" | "return" | "reword"} arrival A `return` is from a screen on top.
 * @property {string} parameter What follows a route that ends in a slash.
 */

/** @typedef {(visit: Visit) => unknown} Screen */

export {};
