import { compose } from "../../../../../audio/notation.js";

/** A slow air on the five notes of D minor pentatonic, plucked like a koto. */
export const MATCHA_SONG = compose({
  tempo: 72,
  swing: 0,
  melody: { voice: "marimba", gain: 0.11, ring: 1.1 },
  parts: [
    { voice: "bass", gain: 0.11, ring: 1, pattern: "0 - - - - - . ." },
    { voice: "keys", gain: 0.036, ring: 0.7, pattern: ". 1 2 3 . . 2 ." },
  ],
  chords: {
    Dm: "D2 A3 D4 F4",
    Gm: "G2 G3 C4 D4",
    Bb: "Bb2 F3 A3 D4",
    C: "C3 G3 C4 D4",
    F: "F2 A3 C4 G4",
    Am: "A2 A3 C4 G4",
  },
  bars: [
    ["Dm", "A4 - - - D5 - F5 G5"],
    ["Dm", "A5 - - - G5 F5 D5 -"],
    ["Gm", "G5 - - F5 D5 - C5 -"],
    ["Dm", "D5 - - - - - . ."],
    ["Bb", "F5 - - - D5 - F5 G5"],
    ["F", "A5 - C6 - A5 - G5 F5"],
    ["C", "G5 - - - D5 - C5 -"],
    ["Am", "A4 - - - - - . ."],

    ["F", "C6 - - - A5 C6 D6 -"],
    ["Am", "C6 - A5 - G5 - - -"],
    ["Bb", "A5 - - G5 F5 - D5 -"],
    ["C", "G5 - - - - - . ."],
    ["Dm", "A5 G5 F5 - D5 - A4 -"],
    ["Gm", "C5 - D5 - G5 - - F5"],
    ["Am", "G5 - A5 - C5 - A4 C5"],
    ["Dm", "D5 - - - - - . ."],
  ],
});
