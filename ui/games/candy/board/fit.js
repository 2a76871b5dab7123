/** @import { CandyRenderer } from "./renderer.js" */
import { snapToPixels, spaceIn, watchStage } from "../../../board/stage.js";
import { setVars } from "../../../kit/dom.js";
import { showSprites } from "./sprites.js";

/**
 * Keeps `--cell` at the size where the board fills its stage.
 * @param {HTMLElement} stage
 * @param {CandyRenderer} renderer
 * @param {AbortSignal} signal
 * @returns {() => void} Fits it again, for when the board's shape has changed.
 */
export function fitBoard(stage, { grid, element }, signal) {
  const fit = () => {
    if (!stage.isConnected) return;
    const room = spaceIn(stage);
    const cell = snapToPixels(Math.min(room.x / grid.cols, room.y / grid.rows));
    setVars(stage, { cell: `${cell}px` });
    showSprites(element, cell);
  };
  watchStage(stage, fit, signal);
  return fit;
}
