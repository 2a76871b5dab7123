/** @import { Grid } from "./grid.js" */
import { setVars } from "../shell/dom.js";

/**
 * Keeps `--cell` at the size where the board fills its stage, in whole device pixels so that no
 * seam shows between cells.
 * @param {HTMLElement} stage Its only child is the frame, whose padding is the board's rim.
 * @param {Grid} grid
 * @param {AbortSignal} signal
 * @param {(fitting: number) => number} [choose] May pick another size than the one that fits.
 * @returns {() => void} Fits it again, for when the board's shape has changed.
 */
export function fitBoard(stage, grid, signal, choose = (fitting) => fitting) {
  const fit = () => {
    if (!stage.isConnected || !stage.firstElementChild) return;
    const rim = 2 * Number.parseFloat(getComputedStyle(stage.firstElementChild).paddingTop);
    const { width, height } = stage.getBoundingClientRect();
    const size = choose(Math.min((width - rim) / grid.cols, (height - rim) / grid.rows));
    setVars(stage, { cell: `${Math.floor(size * devicePixelRatio) / devicePixelRatio}px` });
  };
  const observer = new ResizeObserver(fit);
  observer.observe(stage);
  signal.addEventListener("abort", () => observer.disconnect());
  return fit;
}
