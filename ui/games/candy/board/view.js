// The Candy Match board, for every screen that shows one: it shows a position, plays events and
// marks cells. How a piece is drawn is known only inside this folder.

/** @import { CandyEvent } from "../../../../types/wire.js" */
import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { BoardView } from "../../../board/view.js";
import { confetti } from "../../../kit/confetti.js";
import { wait } from "../../../kit/motion.js";
import { dealIn } from "./effects.js";
import { fitBoard } from "./fit.js";
import { drawHint } from "./hint.js";
import { bindInput } from "./input.js";
import { Playback } from "./playback.js";
import { CandyRenderer } from "./renderer.js";
import { ms, setReplaySpeed } from "./timing.js";

/** @typedef {import("./renderer.js").Position} Position */
/** @typedef {import("./hint.js").Hint} Hint */
/** @typedef {import("./playback.js").Progress} Progress */
/** @typedef {import("./playback.js").ClearedCells} ClearedCells */

export class CandyBoardView extends BoardView {
  #renderer;
  #fit;
  /** @type {(() => void) | undefined} */
  #eraseHint;
  /** @type {(() => void) | undefined} */
  #cancelInput;

  /** @param {AbortSignal} signal Aborts when the board is no longer shown. */
  constructor(signal) {
    const renderer = new CandyRenderer();
    super(renderer.grid, [renderer.element]);
    this.#renderer = renderer;
    this.#fit = fitBoard(this.element, renderer, signal);
    signal.addEventListener("abort", () => setReplaySpeed(1));
  }

  /**
   * Shows a position at rest, with no marks, selection or animation left from before.
   * @param {Position} position
   */
  show(position) {
    if (position.land) this.frame.dataset.land = position.land;
    else delete this.frame.dataset.land;
    this.markHint(null);
    this.#renderer.draw(position);
    this.cancelInput();
    this.#fit();
  }

  /**
   * Animates a move, with its sounds, and resolves once the board is at rest.
   * @param {CandyEvent[]} events
   * @param {AbortSignal} signal Stops it where it is; `show` must follow.
   * @param {(progress: Progress) => void} onProgress Called as each wave is seen to score.
   */
  play(events, signal, onProgress) {
    return new Playback(this.#renderer, signal, onProgress).play(events);
  }

  /** Animates the position on show as a new deal. */
  playDeal() {
    dealIn(this.#renderer);
  }

  /** @param {boolean} won */
  playEnding(won) {
    playSound(won ? SOUNDS.win : SOUNDS.loss);
    if (won) confetti(this.#renderer.effects);
  }

  /** @param {number} times How much faster than the player's own speed events play. */
  setSpeed(times) {
    setReplaySpeed(times);
  }

  /** @param {Hint | null} hint In place of any other. */
  markHint(hint) {
    this.#eraseHint?.();
    this.#eraseHint = hint ? drawHint(this.#renderer, hint) : undefined;
  }

  /**
   * Marks cells as selected for just long enough to draw the eye.
   * @param {number[]} cells
   * @param {AbortSignal} signal As for `play`.
   */
  async markBriefly(cells, signal) {
    this.#renderer.ring("selected", cells);
    await wait(ms("mark"));
    if (!signal.aborted) this.#renderer.ring("selected", []);
  }

  /**
   * Lets the player swap by mouse, touch or keyboard.
   * @param {() => boolean} isReady Whether a move can be made now.
   * @param {(from: number, to: number) => void} onSwap
   */
  enableInput(isReady, onSwap) {
    this.#cancelInput = bindInput(this.#renderer, isReady, onSwap);
  }

  /** Forgets the selection and any drag. */
  cancelInput() {
    this.#cancelInput?.();
  }

  /** @param {boolean} busy Whether a screen reader should wait for a move to end. */
  setBusy(busy) {
    this.#renderer.grid.element.setAttribute("aria-busy", String(busy));
  }

  /** @param {number} cell */
  boundsOf(cell) {
    return this.#renderer.grid.cells[cell].getBoundingClientRect();
  }
}
