/** @import { Note } from "../../../audio/synth.js" */
import { arpeggio } from "../../../audio/synth.js";

/** @satisfies {Record<string, Note[]>} */
export const MINES_SOUNDS = {
  open: [{ voice: "marimba", pitch: 76, at: 0, length: 0.14, gain: 0.2 }],
  flood: arpeggio([69, 72, 76, 81, 84], 0.035, { voice: "marimba", length: 0.25, gain: 0.16 }),
  flag: [{ voice: "pop", pitch: 76, slideTo: 88, at: 0, length: 0.14, gain: 0.22 }],
  unflag: [{ voice: "pop", pitch: 81, slideTo: 69, at: 0, length: 0.14, gain: 0.18 }],
  question: [{ voice: "pop", pitch: 72, slideTo: 77, at: 0, length: 0.2, gain: 0.18 }],
  mine: [
    { voice: "rumble", pitch: 48, slideTo: 24, at: 0, length: 0.9, gain: 0.3 },
    { voice: "rumble", pitch: 57, slideTo: 29, at: 0.02, length: 0.4, gain: 0.14 },
  ],
};
