/** @import { Song } from "./notation.js" */
import { playNote } from "./synth.js";

const LOOK_AHEAD = 0.8;
const WAKE_MS = 250;
const LEAD_IN = 0.15;
const FADE = 0.08;

/**
 * Where each song was stopped, so that short games do not hear the first bars for ever.
 * @type {WeakMap<Song, number>}
 */
const stoppedAt = new WeakMap();

/**
 * Loops a song. A timer only wakes this up: every note is placed on the audio clock.
 * @param {AudioNode} output
 * @param {Song} song
 * @returns {() => void} Fades it out.
 */
export function loop(output, song) {
  const { context } = output;
  const fader = context.createGain();
  fader.connect(output);
  let next = stoppedAt.get(song) ?? 0;
  let origin = Number.NEGATIVE_INFINITY;

  const schedule = () => {
    const due = () => origin + song.notes[next].at;
    // At the start, or after a stall, pick up from now rather than play the past in a heap.
    if (due() < context.currentTime) origin = context.currentTime + LEAD_IN - song.notes[next].at;
    while (due() < context.currentTime + LOOK_AHEAD) {
      playNote(fader, song.notes[next], origin);
      next = (next + 1) % song.notes.length;
      if (next === 0) origin += song.length;
    }
  };
  schedule();
  const timer = setInterval(schedule, WAKE_MS);

  return () => {
    clearInterval(timer);
    stoppedAt.set(song, next);
    // It stays connected: WebKit would never end the notes that are left, and so never free them.
    fader.gain.setTargetAtTime(0, context.currentTime, FADE);
  };
}
