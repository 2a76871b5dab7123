/** @import { CandyRenderer } from "./renderer.js" */
import { snapToPixels, spaceIn, watchStage } from "../../../board/stage.js";
import { onDisplayChange } from "../../../kit/canvas.js";
import { setVars } from "../../../kit/dom.js";
import { RIM } from "./tray.js";

/**
 * Keeps `--cell` at the size where the tray fills its stage.
 * @param {HTMLElement} stage
 * @param {CandyRenderer} renderer
 * @param {AbortSignal} signal
 * @returns {() => void} Fits it again, for when the board's shape has changed.
 */
export function fitBoard(stage, { grid, canvas }, signal) {
  const fit = () => {
    if (!stage.isConnected) return;
    const room = spaceIn(stage);
    const [across, down] = [room.x / (grid.cols + 2 * RIM), room.y / (grid.rows + 2 * RIM)];
    const cell = snapToPixels(Math.min(across, down));
    setVars(stage, { cell: `${cell}px`, rim: `${cell * RIM}px` });
    canvas.setCellSize(cell);
  };
  watchStage(stage, fit, signal);
  onDisplayChange(fit, signal);
  return fit;
}
