// The live audio context. Sound may be missing or interrupted, so nothing ever waits on it.

/** @import { Song } from "./score.js" */
/** @import { Note } from "./synth.js" */
import { followSettings, settings } from "../shell/profile.js";
import { createMixer } from "./mixer.js";
import { loop } from "./sequencer.js";
import { playNote } from "./synth.js";

/** @type {{ context: AudioContext, mixer: ReturnType<typeof createMixer> } | undefined} */
let audio;
/** @type {Song | null} */
let wanted = null;
/** @type {{ song: Song, stop: () => void } | undefined} */
let playing;

/**
 * Starts the context in the first gesture, which is on the home screen: starting it blocks the
 * page for a moment. Later gestures revive it, since iOS leaves it interrupted after a call.
 */
export function wakeOnGesture() {
  // A touch counts as a gesture only once it lifts, and a screen reader sends only a click.
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, true);
  followSettings(() => {
    audio?.mixer.set(settings);
    syncSong();
  });
}

function wake() {
  if (!audio && window.AudioContext) {
    const context = new AudioContext();
    audio = { context, mixer: createMixer(context, settings) };
    syncSong();
  }
  // This rejects where there is no sound device, and the game goes on in silence.
  if (audio?.context.state !== "running") audio?.context.resume().catch(() => {});
}

/** @param {Note[]} notes */
export function playSound(notes) {
  if (audio?.context.state !== "running" || !settings.effects) return;
  // Slightly ahead, or the attack would already be in the past, and click.
  const origin = audio.context.currentTime + 0.012;
  for (const note of notes) playNote(audio.mixer.effects, note, origin);
}

/** @param {Song | null} song */
export function setSong(song) {
  wanted = song;
  syncSong();
}

function syncSong() {
  const song = settings.music && settings.volume > 0 ? wanted : null;
  if (!audio || song === playing?.song) return;
  playing?.stop();
  playing = song ? { song, stop: loop(audio.mixer.music, song) } : undefined;
}
