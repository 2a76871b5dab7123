// The page's only way to Rust.

/** @import { Commands, Events } from "../../types/tauri.js" */
/** @import { Refusal } from "../../types/wire.js" */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs a task once all earlier ones have ended, because Tauri does not keep invokes in order.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inOrder(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

/**
 * @template {keyof Commands} C
 * @param {C} command
 * @param {Commands[C]["args"]} args
 */
export function invoke(command, args) {
  return window.__TAURI__.core.invoke(command, args);
}

/**
 * @template {keyof Events} E
 * @param {E} name
 * @param {(payload: Events[E]) => void} handler
 */
export function listen(name, handler) {
  return window.__TAURI__.event.listen(name, ({ payload }) => handler(payload));
}

/**
 * Whether Rust declined a command, as opposed to something having broken.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export function isRefusal(error) {
  if (typeof error !== "object" || error === null || error instanceof Error) return false;
  return "code" in error && error.code !== "internal";
}
