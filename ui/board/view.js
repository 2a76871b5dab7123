// What every game's board view has in common. Screens hold a view, and never the elements in it.

/** @import { Grid } from "./grid.js" */
import { el } from "../kit/dom.js";

/**
 * The grid without its elements: where cells are, what their labels say, and the keyboard cursor.
 * @typedef {Pick<Grid, "cols" | "rows" | "position" | "address" | "beside" | "contents" |
 *   "cursor" | "focus" | "showCursor">} GridNavigation
 */

export class BoardView {
  #lastLayer;

  /**
   * @param {Grid} grid
   * @param {HTMLElement[]} layers What the board is drawn in, from the back.
   */
  constructor(grid, layers) {
    /** @type {GridNavigation} */
    this.grid = grid;
    /** @protected */
    this.frame = el("div", "frame", ...layers);
    /** For a screen to place. The board fits itself to the space that this is given. */
    this.element = el("div", "stage", this.frame);
    this.#lastLayer = layers[layers.length - 1];
  }

  /**
   * Lays elements over the board, such as a badge or a result. The caller removes them.
   * @param {HTMLElement[]} overlays
   */
  addOverlay(...overlays) {
    this.#lastLayer.after(...overlays);
  }

  /** @param {boolean} covered Whether the position is hidden, as it is during a pause. */
  setCovered(covered) {
    this.frame.classList.toggle("covered", covered);
  }
}
