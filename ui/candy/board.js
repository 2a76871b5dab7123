// The candies on screen. Cells never move: a candy that falls is painted in its new cell and
// animated in from where it was, so cancelling every animation always leaves a true board.

/** @import { CandyCell } from "../../types/wire.js" */
import { Grid } from "../board/grid.js";
import { el } from "../shell/dom.js";
import { t } from "../text/index.js";

/** @typedef {"selected" | "moving" | "marked" | "fresh"} Ring */

const SIDE = 8;
/** @type {Ring[]} */
const RINGS = ["selected", "moving", "marked", "fresh"];

export class CandyBoard {
  grid = new Grid(t("candy.board"), "sweets");
  /** Points and crumbs fly in here, above the candies. */
  effects = el("div", { class: "effects", "aria-hidden": "true" });
  /** @type {CandyCell[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  sweets = [];

  /**
   * Shows a settled board, and leaves nothing of whatever was happening.
   * @param {CandyCell[]} cells
   */
  draw(cells) {
    if (this.grid.reshape(SIDE, SIDE)) {
      this.sweets = this.grid.cells.map((cell) => cell.appendChild(el("span", "sweet")));
    }
    for (const animation of this.grid.element.getAnimations({ subtree: true })) animation.cancel();
    this.effects.replaceChildren();
    for (const ring of RINGS) this.ring(ring, []);
    cells.forEach((cell, at) => {
      this.put(at, cell);
    });
  }

  /**
   * @param {number} at
   * @param {CandyCell} cell
   */
  put(at, cell) {
    this.cells[at] = cell;
    this.sweets[at].dataset.color = cell.color ?? "";
    this.grid.describe(at, t(`candy.${cell.color ?? "empty"}`));
  }

  /**
   * Puts a kind of ring on exactly these cells.
   * @param {Ring} ring
   * @param {number[]} cells
   */
  ring(ring, cells) {
    this.grid.cells.forEach((cell, at) => {
      cell.classList.toggle(ring, cells.includes(at));
      if (ring === "selected") cell.setAttribute("aria-selected", String(cells.includes(at)));
    });
  }

  /**
   * The transform that shows the candy of cell `at` over cell `over`.
   * @param {number} at
   * @param {number} over
   */
  offset(at, over) {
    const [here, there] = [this.grid.position(at), this.grid.position(over)];
    return `translate(${(there.x - here.x) * 100}%, ${(there.y - here.y) * 100}%)`;
  }
}
