// Reads music that is written as text.
//
// A bar is a row of quavers, each a note, `-` (hold) or `.` (rest). The melody names its notes.
// An accompanying part repeats one bar, whose digits pick notes from the chord of the moment.

/** @import { Note } from "./synth.js" */

/** @typedef {{ voice: Note["voice"], gain: number, ring: number }} Sound `ring` is in seconds. */

/**
 * @typedef {object} WrittenSong
 * @property {number} tempo Crotchets a minute.
 * @property {number} swing How late each off-beat falls, as a share of a quaver.
 * @property {Record<string, string>} chords Each chord's notes, from the bass up.
 * @property {[chords: string, melody: string][]} bars
 * @property {Sound} melody
 * @property {(Sound & { pattern: string })[]} parts
 */

/** @typedef {{ notes: Note[], length: number, bars: number }} Song The notes are in order of time. */

/** @param {string} name Such as `C4`, `F#5` or `Bb2`. */
function pitchOf(name) {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`not a note: ${name}`);
  const shift = Number(accidental === "#") - Number(accidental === "b");
  return 12 * (Number(octave) + 1) + "C D EF G A B".indexOf(letter) + shift;
}

/**
 * @param {WrittenSong} written
 * @returns {Song}
 */
export function compose({ tempo, swing, chords, bars, melody, parts }) {
  const quaver = 30 / tempo;
  const steps = bars[0][1].split(" ").length;

  /**
   * @param {number} bar
   * @param {string} line
   * @param {Sound} sound
   * @param {(token: string, step: number) => string[]} namesOf
   */
  const read = (bar, line, { voice, gain, ring }, namesOf) => {
    const tokens = line.split(" ");
    if (tokens.length !== steps) throw new Error(`bar ${bar + 1} is not ${steps} quavers long`);
    return tokens.flatMap((token, step) => {
      if (token === "-" || token === ".") return [];
      let held = 1;
      while (tokens[step + held] === "-") held++;
      const offBeat = step % 2;
      const at = (bar * steps + step + offBeat * swing) * quaver;
      const note = { voice, at, length: held * quaver + ring, gain: gain * (1 - 0.2 * offBeat) };
      return namesOf(token, step).map((name) => ({ ...note, pitch: pitchOf(name) }));
    });
  };

  const notes = bars.flatMap(([harmony, line], bar) => {
    const voicings = harmony.split(" ").map((name) => chords[name].split(" "));
    /** @type {(digits: string, step: number) => string[]} */
    const pick = (digits, step) => {
      const voicing = voicings[Math.floor((step * voicings.length) / steps)];
      return [...digits].map((digit) => voicing[Number(digit)]);
    };
    return [
      ...read(bar, line, melody, (name) => [name]),
      ...parts.flatMap((part) => read(bar, part.pattern, part, pick)),
    ];
  });
  return {
    notes: notes.sort((a, b) => a.at - b.at),
    length: bars.length * steps * quaver,
    bars: bars.length,
  };
}

/** @type {(song: Song, times: number) => Song} The same song, so many times as fast. */
export function spedUp(song, times) {
  const notes = song.notes.map((note) => ({
    ...note,
    at: note.at / times,
    length: note.length / times,
  }));
  return { ...song, notes, length: song.length / times };
}
