/** Less 3BV than this says nothing of how long a whole board would take. */
const LEAST_TO_ESTIMATE = 10;

/**
 * A game's 3BV a second, and the time that its whole board would take at that pace.
 * @param {{ threeBv: number, threeBvSolved: number, elapsedMs: number }} game
 */
export function paceOf({ threeBv, threeBvSolved, elapsedMs }) {
  if (elapsedMs === 0) return undefined;
  const canEstimate = threeBvSolved >= LEAST_TO_ESTIMATE;
  return {
    perSecond: (threeBvSolved * 1000) / elapsedMs,
    estimateMs: canEstimate ? (elapsedMs * threeBv) / threeBvSolved : undefined,
  };
}
