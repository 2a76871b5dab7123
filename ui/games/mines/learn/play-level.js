/** @import { MinesView } from "../../../../types/wire.js" */
/** @import { LevelName } from "../levels.js" */
import { invoke } from "../../../platform/bridge.js";
import { MINES_LEVELS } from "../../../platform/constants.js";
import { openGame } from "../../../play/open-game.js";
import { unlessRefused } from "../../../play/refusal.js";
import { deal } from "../deal-level.js";
import { levelOf } from "../levels.js";

/**
 * Goes to a game with No guessing on: the one that is kept for this level, or else a new one.
 * @param {LevelName} level
 * @param {MinesView["grade"]} [grade] For a new one.
 */
export function playWithoutGuessing(level, grade) {
  const findOrDeal = async () => {
    const kept = await invoke("mines_switch", {});
    const fits = kept?.inProgress && kept.noGuess && levelOf(kept) === level;
    return fits ? kept : deal({ ...MINES_LEVELS[level], noGuess: true, grade });
  };
  return unlessRefused(openGame(async () => ({ game: "mines", view: await findOrDeal() })));
}
