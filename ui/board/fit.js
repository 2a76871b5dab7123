/** @import { Grid } from "./grid.js" */
import { setVars } from "../shell/dom.js";
import { roomIn, seamless, watchStage } from "./stage.js";

/**
 * Keeps `--cell` at the size where the board fills its stage.
 * @param {HTMLElement} stage
 * @param {Grid} grid
 * @param {AbortSignal} signal
 * @returns {() => void} Fits it again, for when the board's shape has changed.
 */
export function fitBoard(stage, grid, signal) {
  const fit = () => {
    if (!stage.isConnected) return;
    const room = roomIn(stage);
    setVars(stage, { cell: `${seamless(Math.min(room.x / grid.cols, room.y / grid.rows))}px` });
  };
  watchStage(stage, fit, signal);
  return fit;
}
