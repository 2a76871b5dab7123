import { compose } from "../../../audio/notation.js";

/** A slow music-box waltz in A minor, with room to think. */
export const MINES_SONG = compose({
  tempo: 84,
  swing: 0,
  melody: { voice: "bell", gain: 0.07, ring: 1.4 },
  parts: [
    { voice: "bass", gain: 0.11, ring: 1.4, pattern: "0 - - - - -" },
    { voice: "keys", gain: 0.036, ring: 0.9, pattern: ". 1 2 3 2 ." },
  ],
  chords: {
    Am: "A2 E3 A3 C4",
    B7: "B2 F#3 A3 D#4",
    C: "C3 G3 C4 E4",
    Dm: "D3 A3 D4 F4",
    E: "E2 E3 G#3 B3",
    Em: "E2 E3 G3 B3",
    F: "F2 F3 A3 C4",
    G: "G2 D3 G3 B3",
  },
  bars: [
    ["Am", "E5 - - A4 C5 E5"],
    ["Em", "G5 - - - E5 -"],
    ["F", "F5 - - A4 C5 F5"],
    ["C", "E5 - - - . ."],
    ["Dm", "D5 - - F5 A5 -"],
    ["Am", "E5 - C5 - A4 -"],
    ["B7", "B4 - D#5 - F#5 -"],
    ["E", "E5 - - - . ."],

    ["Am", "E5 - - A4 C5 E5"],
    ["G", "B5 - - - G5 -"],
    ["F", "A5 - - G5 F5 A5"],
    ["C", "G5 - E5 - . ."],
    ["Dm", "F5 - - E5 D5 F5"],
    ["Am", "E5 - A4 - C5 -"],
    ["E", "B4 - - G#4 B4 D5"],
    ["Am", "A4 - - - . ."],

    ["F", ". . C5 - F5 G5"],
    ["G", "B5 - - A5 G5 -"],
    ["Em", ". . B4 - E5 F5"],
    ["Am", "A5 - - G5 E5 -"],
    ["Dm", ". . A4 - D5 E5"],
    ["G", "G5 - - F5 D5 -"],
    ["C", "E5 - G5 - C6 -"],
    ["E", "B5 - - - . ."],

    ["F", "A5 - - - - -"],
    ["C", ". . G5 - E5 -"],
    ["Dm", "F5 - - - - -"],
    ["Am", ". . E5 - C5 -"],
    ["Dm", "D5 - - - F5 -"],
    ["B7", "D#5 - - - B4 -"],
    ["E", "E5 - - - - -"],
    ["E", ". . . . . ."],
  ],
});
