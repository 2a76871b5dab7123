/** @import { LevelName, Setup } from "./levels.js" */
import { invoke } from "../../platform/bridge.js";
import { MINES_LEVELS } from "../../platform/constants.js";
import { FIRST_GAME } from "./levels.js";

/** @param {Setup} setup */
export function deal({ cols, rows, mines, noGuess, grade }) {
  const graded = noGuess && grade ? { grade } : {};
  return invoke("mines_new", { setup: { cols, rows, mines, noGuess, ...graded } });
}

/**
 * The board that the player last chose, which a daily or an exercise does not tell. Its game
 * becomes the current one.
 * @returns {Promise<Setup>}
 */
export async function lastSetup() {
  return (await invoke("mines_switch", {})) ?? FIRST_GAME;
}

/**
 * Deals a level from outside the game's screen. No guessing and its grade stay as they were left.
 * @param {LevelName} level
 */
export async function dealLevel(level) {
  return deal({ ...(await lastSetup()), ...MINES_LEVELS[level] });
}
