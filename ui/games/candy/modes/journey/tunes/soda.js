import { compose } from "../../../../../audio/notation.js";

/** A calypso in F, with a bubble at the end of each bar. */
export const SODA_SONG = compose({
  tempo: 116,
  swing: 0,
  melody: { voice: "marimba", gain: 0.11, ring: 0.35 },
  parts: [
    { voice: "bass", gain: 0.12, ring: 0.25, pattern: "0 - . 1 - . 0 ." },
    { voice: "keys", gain: 0.026, ring: 0.15, pattern: ". . 23 . . 34 . ." },
    { voice: "pop", gain: 0.03, ring: 0.02, pattern: ". . . . . . . 5" },
  ],
  chords: {
    F: "F2 C3 A3 C4 F4 C6",
    Gm: "G2 D3 Bb3 D4 G4 D6",
    Bb: "Bb2 F2 Bb3 D4 F4 D6",
    C: "C3 G2 G3 C4 E4 G5",
    C7: "C3 G2 Bb3 C4 E4 G5",
    Dm: "D3 A2 A3 D4 F4 D6",
  },
  bars: [
    ["F", "A5 - . F5 - . C5 -"],
    ["Bb", "D5 F5 . Bb5 - . . ."],
    ["C", "G5 - . E5 - . C5 -"],
    ["F", "F5 A5 . F5 - . . ."],
    ["F", "A5 - . F5 - . C5 -"],
    ["Bb", "D5 F5 . Bb5 - . A5 -"],
    ["C7", "G5 - . C5 . E5 G5 -"],
    ["F", "F5 - . F5 - . . ."],

    ["Bb", ". D5 . F5 . D5 F5 -"],
    ["F", "A5 - . C6 - . A5 -"],
    ["Gm", ". Bb4 . D5 . F5 G5 -"],
    ["Dm", "A5 - . F5 - . D5 -"],
    ["Bb", ". D5 . F5 . G5 Bb5 -"],
    ["F", "A5 - . F5 - . C5 -"],
    ["Gm", "D5 - . G5 - . F5 -"],
    ["C7", "E5 - . G5 - . . ."],

    ["F", "C6 - . A5 - . F5 -"],
    ["Bb", "Bb5 F5 . D5 - . . ."],
    ["C", "C5 - . E5 - . G5 -"],
    ["Dm", "A5 F5 . D5 - . . ."],
    ["Bb", "D5 - . F5 - . Bb5 -"],
    ["F", "A5 - . F5 . G5 A5 -"],
    ["C7", "G5 - . E5 - . C5 -"],
    ["F", "F5 - . F4 - . . ."],
  ],
});
