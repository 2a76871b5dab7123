// The Minesweeper board, for every screen that shows one: it shows a position, plays events and
// marks cells. How a cell is drawn is known only inside this folder.

/** @import { MinesOdds, MinesProof, MinesReply } from "../../../../types/wire.js" */
/** @import { Face } from "../cells.js" */
/** @import { InputHandlers } from "./input.js" */
/** @import { Position } from "./renderer.js" */
import { FOR_PLAY, FOR_WATCHING } from "../../../board/saved-zoom.js";
import { BoardView } from "../../../board/view.js";
import { Viewport } from "../../../board/viewport.js";
import { el } from "../../../kit/dom.js";
import { followSettings, settings } from "../../../platform/profile.js";
import { isDrawn, mainEvent } from "../cells.js";
import { playEffects } from "./effects.js";
import { bindInput } from "./input.js";
import { ProofMarks } from "./marks.js";
import { paintOdds } from "./odds.js";
import { PointerRecorder, PointerTrail } from "./pointer-path.js";
import { MinesRenderer } from "./renderer.js";
import { scrollToCells } from "./scrolling.js";

export class MinesBoardView extends BoardView {
  #renderer;
  #scroller;
  #effects;
  #viewport;
  #proof;
  #trail;
  /** @type {PointerRecorder | undefined} */
  #recorder;
  #signal;
  #watching;
  /** @type {HTMLElement | undefined} */
  #lastMove;
  /** @type {(() => void) | undefined} */
  #cancelInput;

  /**
   * @param {AbortSignal} signal Aborts when the board is no longer shown.
   * @param {{ watching?: boolean }} [options] A board that is only watched starts zoomed out,
   *   whatever cell size is set, and its zoom is not saved.
   */
  constructor(signal, { watching = false } = {}) {
    const renderer = new MinesRenderer();
    const { grid } = renderer;
    const scroller = el("div", "scroller", grid.element);
    const effects = el("div", { class: "effects", "aria-hidden": "true" });
    super(grid, [scroller, effects]);
    this.#renderer = renderer;
    this.#scroller = scroller;
    this.#effects = effects;
    this.#viewport = new Viewport(this.element, grid, signal, watching ? FOR_WATCHING : FOR_PLAY);
    this.#proof = new ProofMarks(renderer);
    this.#trail = new PointerTrail(grid);
    this.#signal = signal;
    this.#watching = watching;
    followSettings(() => this.#followCellSize(), signal);
  }

  /** @returns {readonly Face[]} What each cell shows, after the events played so far. */
  get faces() {
    return this.#renderer.faces;
  }

  /** How many flags the player has set, right or wrong. */
  get flags() {
    return this.faces.filter((face) => face === "flag" || face === "wrong").length;
  }

  get opened() {
    return this.faces.filter((face) => typeof face === "number").length;
  }

  /**
   * A cell and those that touch it.
   * @param {number} cell
   */
  around(cell) {
    return this.#renderer.around(cell);
  }

  /**
   * Shows a position at rest. Marks stay until they are taken off, so that they outlast a pause.
   * @param {Position} position
   */
  show(position) {
    this.#effects.replaceChildren();
    this.#recorder?.take();
    const reshaped = this.#renderer.draw(position);
    this.#renderer.grid.element.dataset.status = position.status;
    this.#followCellSize();
    if (!reshaped) return;
    this.#viewport.refit();
    // On the same shape a press is kept: a fast player's lands before the reply to their F2.
    this.cancelInput();
  }

  /**
   * Plays a move, with its sound. `faces` changes at once. An exercise's end is left to its screen.
   * @param {Pick<MinesReply, "events" | "status">} move
   * @param {number} origin The cell acted on, which changes ripple out from.
   */
  play({ events, status }, origin) {
    const { isExercise } = this.#renderer;
    const drawn = events.filter(isDrawn).filter(({ type }) => !isExercise || type !== "end");
    for (const event of drawn) this.#renderer.apply(event, origin);
    this.#renderer.grid.element.dataset.status = status;
    const event = mainEvent(drawn);
    if (event) playEffects(event, { frame: this.frame, effects: this.#effects });
  }

  /** @param {MinesProof | null} proof In place of any other. */
  markProof(proof) {
    if (proof) this.#proof.show(proof);
    else this.#proof.clear();
  }

  /** @param {number[]} cells Those that an exercise asks for, in place of any others. */
  markTargets(cells) {
    this.#renderer.markTargets(cells);
  }

  /** @param {MinesOdds | null} odds */
  markOdds(odds) {
    paintOdds(this.#renderer, odds);
  }

  /** @param {number | null} cell */
  markLastMove(cell) {
    this.#lastMove?.classList.remove("played");
    this.#lastMove = cell === null ? undefined : this.#renderer.grid.cells[cell];
    this.#lastMove?.classList.add("played");
  }

  /** @param {Parameters<PointerTrail["show"]>[0]} places In place of any others. */
  markPointer(places) {
    this.#trail.show(places);
  }

  /** The mouse's path since the last move, if it has one. */
  takePointerPath() {
    return this.#recorder?.take();
  }

  /** @param {number[]} cells The first matters most. */
  scrollTo(cells) {
    const elements = cells.map((at) => this.#renderer.grid.cells[at]);
    scrollToCells(this.#scroller, elements);
  }

  /**
   * Lets the player open, flag and chord by mouse, touch or keyboard.
   * @param {InputHandlers} handlers
   */
  enableInput(handlers) {
    this.#recorder = new PointerRecorder(this.#renderer.grid);
    this.#cancelInput = bindInput(this.#renderer, handlers, this.#signal);
  }

  /** Abandons any press or hold under way. */
  cancelInput() {
    this.#cancelInput?.();
  }

  /** @param {() => void} listener Called when the board turns, which changes cells' addresses. */
  onRotate(listener) {
    this.#renderer.grid.element.addEventListener("boardturn", listener);
  }

  /** The setting is for a player's aim in a game. A replay or an exercise is there to be read. */
  #followCellSize() {
    const isGame = !this.#watching && !this.#renderer.isExercise;
    this.#viewport.setCellSize(isGame ? settings.cellSize : 0);
  }
}
