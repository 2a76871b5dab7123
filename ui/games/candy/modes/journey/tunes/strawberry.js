import { compose } from "../../../../../audio/notation.js";

/** A country waltz in F. */
export const STRAWBERRY_SONG = compose({
  tempo: 132,
  swing: 0,
  melody: { voice: "keys", gain: 0.1, ring: 0.5 },
  parts: [
    { voice: "bass", gain: 0.12, ring: 0.45, pattern: "0 - - . . ." },
    { voice: "marimba", gain: 0.035, ring: 0.25, pattern: ". . 23 . 34 ." },
  ],
  chords: {
    F: "F2 C3 A3 C4 F4",
    Gm: "G2 D3 Bb3 D4 G4",
    Am: "A2 E3 A3 C4 E4",
    Bb: "Bb2 F2 Bb3 D4 F4",
    C: "C3 G2 G3 C4 E4",
    C7: "C3 G2 Bb3 C4 E4",
    Dm: "D3 A2 A3 D4 F4",
    F7: "F2 C3 A3 C4 Eb4",
  },
  bars: [
    ["F", "C5 - F5 - A5 -"],
    ["F", "A5 - - G5 F5 -"],
    ["Bb", "D5 - F5 - Bb5 -"],
    ["F", "A5 - - - . ."],
    ["Gm", "G5 - - A5 Bb5 -"],
    ["F", "A5 - F5 - C5 -"],
    ["Gm", "D5 - G5 - F5 -"],
    ["C", "E5 - - - . ."],

    ["F", "C5 - F5 - A5 -"],
    ["F7", "C6 - - Bb5 A5 -"],
    ["Bb", "Bb5 - F5 - D5 -"],
    ["Gm", "G5 - - - . ."],
    ["F", "A5 - - G5 F5 -"],
    ["C7", "G5 - C5 - E5 -"],
    ["F", "F5 - - - - -"],
    ["F", ". . . . F5 E5"],

    ["Dm", "D5 - - - A4 -"],
    ["Dm", "D5 - E5 - F5 -"],
    ["Am", "E5 - - - C5 -"],
    ["Am", "A4 - - - . ."],
    ["Bb", "Bb4 - D5 - F5 -"],
    ["F", "A5 - - G5 F5 -"],
    ["Gm", "G5 - F5 - D5 -"],
    ["C7", "C5 - - - . ."],

    ["F", "A4 - C5 - F5 -"],
    ["F7", "A5 - - G5 F5 -"],
    ["Bb", "D5 - F5 - Bb5 -"],
    ["Gm", "D6 - - - Bb5 -"],
    ["F", "A5 - C6 - A5 -"],
    ["C7", "G5 - - F5 E5 -"],
    ["F", "F5 - - - - -"],
    ["F", ". . . . . ."],
  ],
});
