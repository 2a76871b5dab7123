import { compose } from "../../../../../audio/notation.js";

/** A music box in D minor, rocking in six-eight. */
export const STARLIGHT_SONG = compose({
  tempo: 84,
  swing: 0,
  melody: { voice: "bell", gain: 0.075, ring: 1.3 },
  parts: [
    { voice: "bass", gain: 0.1, ring: 0.9, pattern: "0 - - - - ." },
    { voice: "bell", gain: 0.024, ring: 0.8, pattern: ". 1 2 3 2 1" },
  ],
  chords: {
    Dm: "D3 A3 D4 F4",
    Bb: "Bb2 F3 D4 A4",
    F: "F2 A3 C4 G4",
    C: "C3 G3 D4 E4",
    Gm: "G2 Bb3 D4 A4",
    Am: "A2 A3 C4 E4",
  },
  bars: [
    ["Dm", "A5 - - D6 - A5"],
    ["Bb", "F5 - - - - D5"],
    ["F", "C5 - F5 A5 - C6"],
    ["C", "G5 - - - - ."],
    ["Dm", "A5 - - D6 - E6"],
    ["Bb", "F6 - - D6 - A5"],
    ["Gm", "Bb5 - A5 G5 - D5"],
    ["Am", "E5 - - - - ."],

    ["Bb", "D5 - F5 A5 - -"],
    ["C", "E5 - G5 C6 - -"],
    ["F", "A5 - C6 F6 - E6"],
    ["Dm", "D6 - - A5 - -"],
    ["Gm", "Bb5 - D6 Bb5 - G5"],
    ["F", "A5 - - F5 - C5"],
    ["Bb", "D5 - F5 Bb5 - A5"],
    ["C", "G5 - - - - ."],

    ["Dm", "A5 - - D6 - A5"],
    ["Bb", "F5 - - - - D5"],
    ["F", "C5 - F5 A5 - C6"],
    ["Gm", "D6 - - Bb5 - -"],
    ["Bb", "A5 - - F5 - D5"],
    ["Am", "E5 - - C5 - E5"],
    ["Dm", "D5 - - - - -"],
    ["Dm", ". . . . . ."],
  ],
});
