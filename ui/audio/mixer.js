/** @typedef {{ music: boolean, effects: boolean, volume: number }} Levels */

/** Seconds for a change of level to take hold, so that a switch does not click. */
const GLIDE = 0.02;

/**
 * The two channels that every sound goes through.
 * @param {BaseAudioContext} context
 * @param {Levels} levels
 */
export function createMixer(context, levels) {
  /** @param {"music" | "effects"} name */
  const channel = (name) => {
    const node = context.createGain();
    node.gain.value = gainOf(levels, name);
    node.connect(context.destination);
    return node;
  };
  const [music, effects] = [channel("music"), channel("effects")];
  return {
    music,
    effects,
    /** @param {Levels} next */
    set(next) {
      music.gain.setTargetAtTime(gainOf(next, "music"), context.currentTime, GLIDE);
      effects.gain.setTargetAtTime(gainOf(next, "effects"), context.currentTime, GLIDE);
    },
  };
}

/**
 * Squared, so that the slider's steps sound even.
 * @param {Levels} levels
 * @param {"music" | "effects"} name
 */
function gainOf(levels, name) {
  return levels[name] ? (levels.volume / 100) ** 2 : 0;
}
