import { settings } from "../../../platform/profile.js";

/** Milliseconds at the Relaxed speed. */
const BEATS = {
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
const PACE = { relaxed: 1, normal: 0.55, fast: 0.3 };

let tempo = 1;

/** @param {number} times How much faster than the player's own speed a replay runs. */
export function setTempo(times) {
  tempo = times;
}

/** @param {keyof typeof BEATS} beat */
export function ms(beat) {
  return (BEATS[beat] * PACE[settings.speed]) / tempo;
}
