// The board as it is shown. A piece is put in its cell first and animated into it afterwards, so
// dropping every animation always leaves a true board.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Piece } from "./paint.js" */
/** @import { Pen, Point, Pose } from "./pen.js" */
/** @import { Ring } from "./rings.js" */
import { Grid } from "../../../board/grid.js";
import { el } from "../../../kit/dom.js";
import { prefersReducedMotion } from "../../../kit/motion.js";
import { t } from "../../../text/index.js";
import { Animations } from "./animations.js";
import { BoardCanvas } from "./canvas.js";
import { drawFixture, ON_JELLY } from "./fixtures.js";
import { describeCell, holdsPiece } from "./paint.js";
import { RINGS } from "./rings.js";

/**
 * @typedef {object} Position
 * @property {number} cols
 * @property {number} rows
 * @property {CandyCell[]} cells
 * @property {boolean} [isPlain] Whether it never holds anything but plain candies.
 * @property {boolean} [ringsFalls] Whether fallen and new candies get a white ring.
 * @property {boolean} [hidesPoints] For a game that is not played for a score.
 * @property {number} [dispenseIn] The moves before the dispensers next work.
 */
/** @typedef {{ from: number, to: number, share: number }} Drag How far a swap has been pulled. */

/** The white rings are part of the tray. */
const RINGS_ON_TRAY = RINGS.filter((ring) => ring !== "fresh");
/** @type {Pose} */
const SELECTED = { scale: 1.1 };

export class CandyRenderer {
  grid = new Grid(t("candy.board"), "sweets");
  /** For the few things over the board that are elements: a hint's arrow, a hand and a banner. */
  notes = el("div", { class: "effects", "aria-hidden": "true" });
  /** @type {CandyCell[]} */
  cells = [];
  /** @type {Point[]} Where each cell is. */
  #places = [];
  ringsFalls = false;
  hidesPoints = false;
  #isPlain = true;
  animations = new Animations(() => this.canvas.requestFrame());
  /** @type {(at: number) => void} Hears of each cell whose piece is taken or replaced. */
  onReplace = () => {};
  /** @type {Partial<Record<Ring, number[]>>} */
  #rings = {};
  /** @type {Drag | undefined} */
  #drag;
  /** @type {number[]} */
  #spotlit = [];
  /** @type {number | undefined} */
  #dispenseIn;
  /** @type {(CandyCell | undefined)[]} The cells as their labels have them. */
  #labelled = [];

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {import("./canvas.js").Subject} */
    const subject = {
      position: () => ({
        ...this.grid.shape,
        cells: this.cells,
        fresh: this.#rings.fresh ?? [],
        isPlain: this.#isPlain,
      }),
      kick: (now) => this.animations.poseOf("board", now),
      draw: (pen, now) => this.#draw(pen, now),
    };
    this.canvas = new BoardCanvas(subject, signal);
    this.element = el("div", "tray", this.canvas.element, this.grid.element, this.notes);
  }

  /**
   * Shows a settled board, and leaves nothing of whatever was happening.
   * @param {Position} position
   */
  show({
    cols,
    rows,
    cells,
    isPlain = false,
    ringsFalls = false,
    hidesPoints = false,
    dispenseIn,
  }) {
    this.#isPlain = isPlain;
    this.ringsFalls = ringsFalls;
    this.hidesPoints = hidesPoints;
    this.#dispenseIn = dispenseIn;
    const isReshaped = this.grid.reshape(cols, rows);
    const isNewOutline = isReshaped || cells.some(({ hole }, at) => hole !== this.cells[at].hole);
    if (isNewOutline) this.canvas.dropTray();
    this.animations.clear();
    this.notes.replaceChildren();
    this.#rings = {};
    this.#spotlit = [];
    this.#labelled = [];
    this.cells = [...cells];
    this.#places = cells.map((_, at) => this.grid.position(at));
    for (const cell of this.grid.cells) cell.setAttribute("aria-selected", "false");
    if (isNewOutline) this.#moveCursorOffHole();
    this.updateLabels();
    this.canvas.invalidate();
  }

  #moveCursorOffHole() {
    const { cells, grid } = this;
    if (!cells[grid.cursor].hole) return;
    const onTray = [...cells.keys()].filter((at) => !cells[at].hole);
    /** @param {number} at */
    const distance = (at) => this.gap(grid.cursor, at).distance;
    grid.startAt(onTray.sort((one, other) => distance(one) - distance(other))[0]);
  }

  /** A screen reader waits for a move to end, so labels are not written for each wave. */
  updateLabels() {
    this.cells.forEach((cell, at) => {
      const hasChanged = cell !== this.#labelled[at] || cell.dispenser;
      if (hasChanged) this.grid.setLabel(at, describeCell(cell, this.#dispenseIn));
    });
    this.#labelled = [...this.cells];
  }

  /** @param {number | undefined} moves Before the dispensers next work. */
  showDispenseIn(moves) {
    if (moves === this.#dispenseIn) return;
    this.#dispenseIn = moves;
    this.updateLabels();
    this.canvas.invalidate();
  }

  /**
   * Puts a piece in a cell, and leaves what stays put as it is.
   * @param {number} at
   * @param {Piece} piece
   */
  put(at, { color, special, ingredient, countdown }) {
    this.amend(at, { color, special, ingredient, countdown });
    this.onReplace(at);
    this.animations.stop(at);
  }

  /**
   * @param {number} at
   * @param {Partial<CandyCell>} change
   */
  amend(at, change) {
    this.cells[at] = { ...this.cells[at], ...change };
    this.canvas.invalidate();
  }

  /**
   * Puts a kind of ring on exactly these cells.
   * @param {Ring} ring
   * @param {number[]} cells
   */
  ring(ring, cells) {
    if (ring === "selected") {
      for (const at of [...(this.#rings.selected ?? []), ...cells])
        this.grid.cells[at]?.setAttribute("aria-selected", String(cells.includes(at)));
    }
    this.#rings[ring] = cells;
    this.canvas.invalidate();
  }

  get drag() {
    return this.#drag;
  }

  set drag(drag) {
    this.#drag = drag;
    this.canvas.requestFrame();
  }

  /** @param {number[]} cells All others are dimmed. */
  spotlight(cells) {
    this.#spotlit = cells;
    this.canvas.requestFrame();
  }

  /**
   * Whether a cell's piece is seen in that cell, and not still on its way there.
   * @param {number} at
   */
  hasArrived(at) {
    const { dx = 0, dy = 0, alpha = 1 } = this.animations.poseOf(at, performance.now()) ?? {};
    return Math.hypot(dx, dy) < 0.4 && alpha > 0.9;
  }

  /**
   * How far cell `to` lies from cell `from`, in cells.
   * @param {number} from
   * @param {number} to
   */
  gap(from, to) {
    const dx = this.#places[to].x - this.#places[from].x;
    const dy = this.#places[to].y - this.#places[from].y;
    return { dx, dy, distance: Math.hypot(dx, dy) };
  }

  /**
   * The pose that shows the piece of cell `at` a share of the way to another cell.
   * @type {(at: number, toward: number, share: number) => Pose}
   */
  shifted(at, toward, share) {
    const { dx, dy } = this.gap(at, toward);
    return { dx: dx * share, dy: dy * share };
  }

  /** @type {(pen: Pen, now: number) => boolean} */
  #draw(pen, now) {
    const { animations } = this;
    const places = this.#places;
    for (const ring of RINGS_ON_TRAY) {
      const cells = this.#rings[ring];
      if (cells) for (const at of cells) pen.draw(pen.sprites.ring(ring), places[at]);
    }
    this.#drawPieces(pen, now);
    animations.draw("pieces", pen, now);
    this.cells.forEach((cell, at) => {
      drawFixture(pen, cell, places[at], this.#dispenseIn);
    });
    if (this.#spotlit.length > 0) this.#drawSpotlight(pen);
    this.cells.forEach(({ exit }, at) => {
      if (exit) drawExit(pen, places[at]);
    });
    animations.draw("light", pen, now);
    animations.draw("front", pen, now);
    return animations.prune(now);
  }

  /** @type {(pen: Pen, now: number) => void} */
  #drawPieces(pen, now) {
    const drag = this.#drag && !prefersReducedMotion() ? this.#drag : undefined;
    /** @type {[at: number, pose: Pose][]} They pass over the others. */
    const lifted = [];
    /** @type {(at: number, pose: Pose | undefined) => void} */
    const draw = (at, pose) => {
      const cell = this.cells[at];
      const sprite = pen.sprites.piece(cell, cell.caged && cell.jelly ? ON_JELLY : 1);
      pen.draw(sprite, this.#places[at], pose);
    };
    this.cells.forEach((cell, at) => {
      if (!holdsPiece(cell)) return;
      const pose = this.#poseOf(at, drag, now);
      if (pose?.scale && pose.scale > 1) lifted.push([at, pose]);
      else draw(at, pose);
    });
    for (const [at, pose] of lifted) draw(at, pose);
  }

  /** @type {(at: number, drag: Drag | undefined, now: number) => Pose | undefined} */
  #poseOf(at, drag, now) {
    if (at === drag?.from) return { ...this.shifted(at, drag.to, drag.share), scale: 1.12 };
    if (at === drag?.to) return this.shifted(at, drag.from, drag.share);
    const isSelected = this.#rings.selected?.includes(at);
    return this.animations.poseOf(at, now) ?? (isSelected ? SELECTED : undefined);
  }

  /** @param {Pen} pen */
  #drawSpotlight(pen) {
    this.cells.forEach(({ hole }, at) => {
      if (!hole && !this.#spotlit.includes(at)) pen.fill("#24133a", 0.62, this.#places[at], 1);
    });
    for (const at of this.#spotlit) pen.draw(pen.sprites.ring("left"), this.#places[at]);
  }
}

/** @type {(pen: Pen, place: Point) => void} */
function drawExit(pen, { x, y }) {
  pen.copy(pen.sprites.art("exit", 0.34), x, y + 0.53, 1);
}
