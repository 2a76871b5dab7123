import { arpeggio } from "../../../audio/synth.js";

/** Shorter than a game's fanfare, since it may come every few seconds. */
export const RIGHT_SOUND = arpeggio([79, 84, 88], 0.07, { voice: "bell", length: 0.5, gain: 0.16 });
