// The live audio context. Sound may be missing or interrupted, so nothing ever waits on it.

/** @import { Song } from "./notation.js" */
/** @import { Note } from "./synth.js" */
import { followSettings, settings } from "../platform/profile.js";
import { createMixer } from "./mixer.js";
import { loop } from "./sequencer.js";
import { playNote, prepareWaves } from "./synth.js";

/** @type {{ context: AudioContext, mixer: ReturnType<typeof createMixer> } | undefined} */
let audio;
/** @type {Song | null} */
let wanted = null;
/** @type {{ song: Song, stop: () => void } | undefined} */
let playing;

/** A running context costs several per cent of a core even in silence, so it stops after this. */
const QUIET_MS = 2000;
/** The seconds in which a stopped song's last notes run out. */
const SONG_TAIL = 3;
/** A note starts this many seconds ahead, or its attack would already be in the past, and click. */
const ATTACK_LEAD = 0.012;
/** The seconds by which a note is built before it is due. */
const NOTE_LEAD = 0.07;
/** Whether it is this module, and not the system, that has stopped the context. */
let suspended = false;
let suspendTimer = 0;
/** When the last sound that has been started ends, on the audio clock. */
let busyUntil = 0;
let isSilenced = false;

/**
 * Starts the context in the first gesture, which is on the home screen: starting it blocks the
 * page for a moment. Later gestures revive it, since iOS leaves it interrupted after a call.
 */
export function wakeOnGesture() {
  // A touch counts as a gesture only once it lifts, and a screen reader sends only a click.
  for (const gesture of ["pointerup", "click", "keydown"]) addEventListener(gesture, wake, true);
  // The press gives it a head start on the sound of the release.
  addEventListener(
    "pointerdown",
    () => {
      if (suspended) resumeAudio();
    },
    true,
  );
  followSettings(() => {
    audio?.mixer.set(settings);
    syncSong();
  });
}

function wake() {
  if (!audio && window.AudioContext) {
    const context = new AudioContext();
    prepareWaves(context);
    audio = { context, mixer: createMixer(context, settings) };
    syncSong();
  }
  resumeAudio();
}

function resumeAudio() {
  if (!audio) return;
  const { context } = audio;
  if (suspended || context.state !== "running") {
    const settled = () => {
      suspended = false;
    };
    // This rejects where there is no sound device, and the game goes on in silence.
    context.resume().then(settled, settled);
  }
  // A running context uses the processor even while it is silent.
  clearTimeout(suspendTimer);
  const suspendIfSilent = () => {
    if (playing || context.state !== "running") return;
    // A busy machine's audio clock can fall behind its timers.
    if (context.currentTime < busyUntil) return resumeAudio();
    suspended = true;
    context.suspend().catch(() => {});
  };
  suspendTimer = setTimeout(
    suspendIfSilent,
    Math.max(0, busyUntil - context.currentTime) * 1000 + QUIET_MS,
  );
}

/** @param {Note[]} notes */
export function playSound(notes) {
  if (isSilenced || !settings.effects) return;
  if (!audio || (audio.context.state !== "running" && !suspended)) return;
  const origin = audio.context.currentTime + ATTACK_LEAD;
  const { context, mixer } = audio;
  for (const note of notes) {
    // Building a long sound's nodes all at once would cost a frame.
    const later = () =>
      playNote(mixer.effects, note, Math.max(origin, context.currentTime + ATTACK_LEAD - note.at));
    if (note.at <= NOTE_LEAD) playNote(mixer.effects, note, origin);
    else setTimeout(later, (note.at - NOTE_LEAD) * 1000);
  }
  busyUntil = Math.max(busyUntil, ...notes.map(({ at, length }) => origin + at + length));
  resumeAudio();
}

/** @param {() => void} task Whatever sounds it plays are dropped. */
export function silently(task) {
  isSilenced = true;
  try {
    task();
  } finally {
    isSilenced = false;
  }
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
  if (playing) busyUntil = Math.max(busyUntil, audio.context.currentTime + SONG_TAIL);
  playing = song ? { song, stop: loop(audio.mixer.music, song) } : undefined;
  resumeAudio();
}
