/** @import { CandyLevel, CandyView, Category } from "../../../../../types/wire.js" */

/** @param {CandyView | null} view One of Journey's, which always has a level. */
export function levelOf(view) {
  return /** @type {CandyLevel} */ (view?.level);
}

/**
 * @param {Category} category One of Journey's.
 * @returns {number | null} Null for all of Journey.
 */
export function levelNumberIn(category) {
  return /** @type {{ journey: number | null }} */ (category).journey;
}
