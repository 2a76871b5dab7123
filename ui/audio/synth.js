// Turns notes into sound, with nothing but oscillators and gains.

/**
 * @typedef {object} Note
 * @property {keyof typeof VOICES} voice
 * @property {number} pitch A MIDI number: 69 is the A at 440 Hz.
 * @property {number} at Seconds from the start of its sound or song.
 * @property {number} length Seconds until it has died away.
 * @property {number} gain
 * @property {number} [slideTo] The pitch that it glides to.
 */

/** @typedef {[shape: OscillatorType, ratio: number, gain: number, shareOfLength: number]} Overtone */

/** @satisfies {Record<string, { attack: number, overtones: Overtone[] }>} */
const VOICES = {
  marimba: {
    attack: 0.004,
    overtones: [
      ["sine", 1, 1, 1],
      ["sine", 4, 0.22, 0.25],
    ],
  },
  bell: {
    attack: 0.005,
    overtones: [
      ["sine", 1, 1, 1],
      ["sine", 2, 0.28, 0.6],
      ["sine", 5.4, 0.07, 0.2],
    ],
  },
  keys: { attack: 0.012, overtones: [["triangle", 1, 1, 1]] },
  // A phone's speaker cannot play the fundamental, so the overtones carry the line there.
  bass: {
    attack: 0.012,
    overtones: [
      ["sine", 1, 1, 1],
      ["triangle", 2, 0.35, 0.6],
    ],
  },
  pop: { attack: 0.004, overtones: [["sine", 1, 1, 1]] },
  // Ratios that share no harmonics blur into something close to noise.
  rumble: {
    attack: 0.006,
    overtones: [
      ["sine", 1, 1, 1],
      ["sawtooth", 1.37, 0.3, 0.7],
      ["square", 2.11, 0.18, 0.45],
      ["sawtooth", 3.53, 0.16, 0.3],
      ["square", 7.9, 0.08, 0.15],
    ],
  },
};

/** An exponential decay never reaches zero; this share of the peak is where it is let go. */
const TAIL = 0.002;

/** @param {number} pitch */
function frequency(pitch) {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/**
 * A context builds the tables of each shape of wave when it is first used, which would cost a
 * blast its frame.
 * @param {BaseAudioContext} context
 */
export function prepareWaves(context) {
  for (const { overtones } of Object.values(VOICES))
    for (const [type] of overtones) new OscillatorNode(context, { type });
}

/**
 * Schedules a note on the audio clock. It rises from silence and decays, so it never clicks.
 * @param {AudioNode} output
 * @param {Note} note
 * @param {number} origin The time on the audio clock that the note's `at` counts from.
 */
export function playNote(output, note, origin) {
  const { attack, overtones } = VOICES[note.voice];
  const start = origin + note.at;
  for (const [shape, ratio, gain, shareOfLength] of overtones) {
    const end = start + attack + note.length * shareOfLength;
    const oscillator = output.context.createOscillator();
    oscillator.type = shape;
    oscillator.frequency.setValueAtTime(frequency(note.pitch) * ratio, start);
    if (note.slideTo)
      oscillator.frequency.exponentialRampToValueAtTime(frequency(note.slideTo) * ratio, end);

    const envelope = output.context.createGain();
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(note.gain * gain, start + attack);
    envelope.gain.exponentialRampToValueAtTime(note.gain * gain * TAIL, end);

    oscillator.connect(envelope).connect(output);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(start);
    oscillator.stop(end);
  }
}

/**
 * Notes of one voice, evenly spaced.
 * @param {number[]} pitches
 * @param {number} step Seconds from each to the next.
 * @param {Omit<Note, "pitch" | "at"> & { at?: number }} like
 * @returns {Note[]}
 */
export function arpeggio(pitches, step, { at = 0, ...like }) {
  return pitches.map((pitch, place) => ({ ...like, pitch, at: at + place * step }));
}
