/** @import { LevelName } from "./levels.js" */
import { invoke } from "../../platform/bridge.js";
import { MINES_LEVELS } from "../../platform/constants.js";

/**
 * Deals a level from outside the game's screen. No guessing stays as the player left it, which a
 * daily does not tell.
 * @param {LevelName} level
 */
export async function dealLevel(level) {
  const last = await invoke("mines_switch", {});
  const noGuess = last?.noGuess ?? false;
  return invoke("mines_new", { setup: { ...MINES_LEVELS[level], noGuess } });
}
