import { compose } from "../../../../../audio/notation.js";

/** A drowsy swing in F, low and warm, over a walking bass. */
export const HONEY_SONG = compose({
  tempo: 88,
  swing: 0.32,
  melody: { voice: "keys", gain: 0.105, ring: 0.45 },
  parts: [
    { voice: "bass", gain: 0.105, ring: 0.2, pattern: "0 - 1 - 2 - 1 -" },
    { voice: "bell", gain: 0.018, ring: 0.4, pattern: ". . . 34 - . . ." },
  ],
  chords: {
    F: "F2 A2 C3 A3 D4",
    Dm: "D2 F2 A2 A3 F4",
    Gm: "G2 Bb2 D3 Bb3 F4",
    C7: "C3 G2 E2 Bb3 E4",
    Bb: "Bb2 D3 F3 D4 G4",
    Am: "A2 C3 E3 C4 G4",
    F7: "F2 A2 C3 A3 Eb4",
  },
  bars: [
    ["F", "A4 - - C5 D5 C5 A4 -"],
    ["Dm", "F4 - - - . D4 F4 G4"],
    ["Gm", "Bb4 - - D5 F5 D5 Bb4 -"],
    ["C7", "G4 - - - . . . G#4"],
    ["F", "A4 - - C5 D5 C5 F5 -"],
    ["Dm", "D5 - - A4 - . F4 A4"],
    ["Gm", "G4 - Bb4 D5 - . C5 -"],
    ["F", "F4 - - - . . . ."],

    ["Bb", "D5 Db5 D5 F5 - - D5 -"],
    ["Bb", "G5 - F5 D5 - - . ."],
    ["Am", "C5 B4 C5 E5 - - C5 -"],
    ["Dm", "F5 - D5 A4 - - . ."],
    ["Gm", "Bb4 A4 Bb4 D5 - - F5 -"],
    ["Am", "E5 - - C5 - - A4 -"],
    ["Gm", "G4 - Bb4 - D5 - F5 -"],
    ["C7", "E5 - - C5 - . . ."],

    ["F", "A4 - - C5 D5 C5 A4 -"],
    ["F7", "F5 - - Eb5 - . C5 -"],
    ["Bb", "D5 - - F5 G5 F5 D5 -"],
    ["Gm", "Bb4 - - - . . G4 G#4"],
    ["F", "A4 - C5 - F5 - D5 C5"],
    ["Dm", "A4 - - F4 - . D4 F4"],
    ["C7", "G4 - - Bb4 - A4 G4 -"],
    ["F", "F4 - - - . . . ."],
  ],
});
