// The candies on screen. Cells never move: a candy that falls is painted in its new cell and
// animated in from where it was, so cancelling every animation always leaves a true board.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Piece } from "./paint.js" */
import { Grid } from "../../../board/grid.js";
import { el, fill } from "../../../kit/dom.js";
import { animate } from "../../../kit/motion.js";
import { t } from "../../../text/index.js";
import { boardOutline } from "./outline.js";
import { describeCell, NO_PIECE, paintGround, paintPiece } from "./paint.js";

const RINGS = /** @type {const} */ (["selected", "moving", "marked", "fresh", "hinted", "lit"]);

/**
 * @typedef {object} Position
 * @property {number} cols
 * @property {number} rows
 * @property {CandyCell[]} cells
 * @property {string} [land] With one, the board is cut to its cells' outline, in that land's colour.
 */

export class CandyRenderer {
  grid = new Grid(t("candy.board"), "sweets");
  /** Points and crumbs fly in here, above the candies. */
  effects = el("div", { class: "effects", "aria-hidden": "true" });
  #outline = el("div", "outline");
  element = el("div", "tray", this.#outline, this.grid.element, this.effects);
  /** @type {CandyCell[]} */
  cells = [];
  /** @type {HTMLElement[]} */
  pieces = [];
  /** @type {Map<number, Animation>} Pieces that are gone from `cells` but still on show. */
  #leaving = new Map();

  /**
   * Shows a settled board, and leaves nothing of whatever was happening.
   * @param {Position} position
   */
  draw({ cols, rows, cells, land }) {
    if (this.grid.reshape(cols, rows)) {
      this.pieces = this.grid.cells.map((cell) => cell.appendChild(el("span", "sweet")));
    }
    for (const animation of this.element.getAnimations({ subtree: true })) animation.cancel();
    this.effects.replaceChildren();
    fill(this.#outline, land && boardOutline({ cols, rows }, cells));
    for (const ring of RINGS) this.ring(ring, []);
    this.replace(cells);
  }

  /** @param {CandyCell[]} cells */
  replace(cells) {
    this.cells = [];
    cells.forEach((cell, at) => {
      this.#paint(at, cell);
    });
  }

  /**
   * Puts a piece in a cell, and leaves its jelly, frosting and cage as they are.
   * @param {number} at
   * @param {Piece} piece
   */
  put(at, { color, special, ingredient }) {
    this.amend(at, { color, special, ingredient });
  }

  /**
   * Takes the piece out of a cell, and shows it leaving until another is put there.
   * @param {number} at
   * @param {Keyframe[]} keyframes They end unseen.
   * @param {KeyframeAnimationOptions} timing
   */
  remove(at, keyframes, timing) {
    this.cells[at] = { ...this.cells[at], special: undefined, ingredient: undefined, ...NO_PIECE };
    const leaving = animate(this.pieces[at], keyframes, { ...timing, fill: "both" });
    leaving.onfinish = () => this.#paint(at, this.cells[at]);
    this.#leaving.set(at, leaving);
  }

  /**
   * @param {number} at
   * @param {Partial<CandyCell>} change
   */
  amend(at, change) {
    this.#paint(at, { ...this.cells[at], ...change });
  }

  /**
   * Puts a kind of ring on exactly these cells.
   * @param {typeof RINGS[number]} ring
   * @param {number[]} cells
   */
  ring(ring, cells) {
    this.grid.cells.forEach((cell, at) => {
      cell.classList.toggle(ring, cells.includes(at));
      if (ring === "selected") cell.setAttribute("aria-selected", String(cells.includes(at)));
    });
  }

  /**
   * How far cell `to` lies from cell `from`, in cells.
   * @param {number} from
   * @param {number} to
   */
  gap(from, to) {
    const [here, there] = [this.grid.position(from), this.grid.position(to)];
    const [dx, dy] = [there.x - here.x, there.y - here.y];
    return { dx, dy, distance: Math.hypot(dx, dy) };
  }

  /**
   * The transform that shows the candy of cell `at` over cell `showOver`, or a share of the way there.
   * @param {number} at
   * @param {number} showOver
   */
  offset(at, showOver, share = 1) {
    const { dx, dy } = this.gap(at, showOver);
    return `translate(${dx * share * 100}%, ${dy * share * 100}%)`;
  }

  /**
   * @param {number} at
   * @param {CandyCell} cell
   */
  #paint(at, cell) {
    this.#leaving.get(at)?.cancel();
    this.#leaving.delete(at);
    this.cells[at] = cell;
    paintPiece(this.pieces[at], cell);
    paintGround(this.grid.cells[at], cell);
    this.grid.setLabel(at, describeCell(cell));
  }
}
