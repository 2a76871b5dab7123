/** @import { Note } from "../audio/synth.js" */
import { run } from "../audio/synth.js";

/** F major pentatonic, so that a chain of any depth agrees with the music. */
const LADDER = [65, 67, 69, 72, 74, 77, 79, 81, 84, 86, 89, 91, 93, 96];

/** @satisfies {Record<string, Note[]>} */
export const CANDY_SOUNDS = {
  select: [{ voice: "marimba", pitch: 77, at: 0, length: 0.14, gain: 0.14 }],
  swap: [{ voice: "pop", pitch: 65, slideTo: 77, at: 0, length: 0.14, gain: 0.16 }],
  refused: [{ voice: "bass", pitch: 50, slideTo: 45, at: 0, length: 0.35, gain: 0.3 }],
  shuffle: run([72, 77, 69, 81, 74, 84, 77, 89], 0.05, {
    voice: "marimba",
    length: 0.25,
    gain: 0.16,
  }),
};

/**
 * Three rising notes, each wave of a chain a step above the last.
 * @param {number} depth
 */
export function matchSound(depth) {
  const rung = Math.min(depth - 1, LADDER.length - 5);
  return run([LADDER[rung], LADDER[rung + 2], LADDER[rung + 4]], 0.05, {
    voice: "bell",
    length: 0.5,
    gain: 0.18,
  });
}
