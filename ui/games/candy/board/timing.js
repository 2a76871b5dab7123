import { settings } from "../../../platform/profile.js";

/** Milliseconds at the Relaxed speed. */
const DURATIONS = {
  slide: 230,
  mark: 370,
  clear: 110,
  fall: 320,
  shuffle: 1100,
  make: 380,
  windUp: 900,
  blast: 560,
  bonus: 2000,
};
const SPEED_FACTORS = { relaxed: 1, normal: 0.55, fast: 0.3 };

let replaySpeed = 1;

/** @param {number} times How much faster than the player's own speed a replay runs. */
export function setReplaySpeed(times) {
  replaySpeed = times;
}

/** @param {keyof typeof DURATIONS} step */
export function ms(step) {
  return (DURATIONS[step] * SPEED_FACTORS[settings.speed]) / replaySpeed;
}
