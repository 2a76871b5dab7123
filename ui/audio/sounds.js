// The sounds that both games share.

import { arpeggio } from "./synth.js";

export const SOUNDS = {
  edge: arpeggio([55], 0, { voice: "marimba", length: 0.14, gain: 0.24 }),
  sample: arpeggio([72, 79], 0.08, { voice: "marimba", length: 0.4, gain: 0.25 }),
  win: [
    ...arpeggio([72, 76, 79, 84, 81, 86], 0.09, { voice: "bell", length: 0.6, gain: 0.18 }),
    ...arpeggio([76, 84, 88, 91], 0.03, { voice: "bell", length: 1.8, gain: 0.12, at: 0.6 }),
    ...arpeggio([48, 53, 48], 0.3, { voice: "bass", length: 1, gain: 0.2 }),
  ],
  loss: [
    ...arpeggio([67, 65, 63, 60], 0.2, { voice: "keys", length: 0.9, gain: 0.2, at: 0.3 }),
    ...arpeggio([44, 36], 0.6, { voice: "bass", length: 1.2, gain: 0.2, at: 0.3 }),
  ],
};
