// The Candy Match board, for every screen that shows one: it shows a position, plays events and
// marks cells. How a piece is drawn is known only inside this folder.

/** @import { CandyCell, CandyEvent } from "../../../../types/wire.js" */
/** @import { Player } from "./input.js" */
import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { BoardView } from "../../../board/view.js";
import { confetti } from "../../../kit/confetti.js";
import { el, setVars } from "../../../kit/dom.js";
import { wait } from "../../../kit/motion.js";
import { vibrate } from "../../../platform/haptics.js";
import { dealIn, hop } from "./effects.js";
import { fitBoard } from "./fit.js";
import { drawHint } from "./hint.js";
import { BoardInput } from "./input.js";
import { rightCorners } from "./outline.js";
import { Playback } from "./playback.js";
import { CandyRenderer } from "./renderer.js";
import { offerSkip } from "./skip.js";
import { ms, setFixedSpeed, setSpeedUp } from "./timing.js";

/** @typedef {import("./renderer.js").Position} Position */
/** @typedef {import("./hint.js").Hint} Hint */
/** @typedef {import("./types.js").Progress} Progress */
/** @typedef {import("./types.js").ClearedCells} ClearedCells */

/** How much faster the rest of a move is shown once the player has made the next. */
const HURRY = 3;
const FINALE_HURRY = 1.6;
const WIN_VIBRATION_MS = 120;

export class CandyBoardView extends BoardView {
  #renderer;
  #confetti;
  #fit;
  #speed = 1;
  /** @type {(() => void) | undefined} */
  #eraseHint;
  /** @type {BoardInput | undefined} */
  #input;

  /** @param {AbortSignal} signal Aborts when the board is no longer shown. */
  constructor(signal) {
    const renderer = new CandyRenderer(signal);
    const layer = el("div", "confetti");
    super(renderer.grid, [renderer.element, layer]);
    this.#renderer = renderer;
    this.#confetti = layer;
    this.#fit = fitBoard(this.element, renderer, signal);
    signal.addEventListener("abort", () => {
      setSpeedUp(1);
      setFixedSpeed(undefined);
    });
  }

  /**
   * Shows a position at rest, with no marks, selection or animation left from before.
   * @param {Position} position
   */
  show(position) {
    setSpeedUp(this.#speed);
    this.markHint(null);
    this.cancelInput();
    this.#confetti.replaceChildren();
    this.#renderer.show(position);
    setVars(this.element, rightCorners(position));
    this.#fit();
  }

  /**
   * Animates a move, with its sounds, and resolves once the board is at rest.
   * @param {CandyEvent[]} events
   * @param {AbortSignal} signal Stops it where it is; `show` must follow.
   * @param {(progress: Progress) => void} onProgress Called as each wave is seen to score.
   */
  async play(events, signal, onProgress) {
    const finale = new AbortController();
    const isWonLevel = events.some(({ type }) => type === "bonus");
    const onFinale = () => (isWonLevel ? this.#hurryFinale(finale.signal) : undefined);
    const listener = { onProgress, onFinale, vibrate: this.#vibrate };
    signal.addEventListener("abort", () => finale.abort(), { signal: finale.signal });
    await new Playback(this.#renderer, signal, listener).play(events);
    finale.abort();
  }

  /**
   * A level's finale is shown quickly, and a player may skip it.
   * @type {(signal: AbortSignal) => Promise<true> | undefined}
   */
  #hurryFinale(signal) {
    setSpeedUp(this.#speed * FINALE_HURRY);
    signal.addEventListener("abort", () => setSpeedUp(this.#speed));
    return this.#input ? offerSkip(this.#renderer.notes, signal) : undefined;
  }

  /**
   * Resolves in a frame that has room for other work, such as a change to the panel.
   * @param {number} [delay] The least milliseconds until then.
   */
  spareFrame(delay = 0) {
    return this.#renderer.canvas.frames.spareFrom(performance.now() + delay);
  }

  /** @param {number | undefined} moves Before the dispensers next work. */
  showDispenseIn(moves) {
    this.#renderer.showDispenseIn(moves);
  }

  /** Animates the position on show as a new deal. */
  playDeal() {
    dealIn(this.#renderer);
  }

  /** @param {boolean} won */
  playEnding(won) {
    playSound(won ? SOUNDS.win : SOUNDS.loss);
    if (!won) return;
    this.#vibrate(WIN_VIBRATION_MS);
    confetti(this.#confetti);
  }

  /**
   * Dims all but the cells that pass the first of these tests that any does.
   * @param {((cell: CandyCell) => boolean)[]} tests
   */
  pointAt(...tests) {
    const { cells } = this.#renderer;
    const isPointedAt = tests.find((test) => cells.some(test)) ?? (() => false);
    const chosen = [...cells.keys()].filter((at) => isPointedAt(cells[at]));
    this.#renderer.spotlight(chosen);
    hop(this.#renderer, chosen);
  }

  /** @param {number} times How much faster than the player's own speed events play. */
  setSpeed(times) {
    this.#speed = times;
    setSpeedUp(times);
  }

  /** @param {"fast" | undefined} speed In place of the player's own. */
  setFixedSpeed(speed) {
    setFixedSpeed(speed);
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

  /** @param {Player} player Who may then swap by mouse, touch or keyboard. */
  enableInput(player) {
    this.#input = new BoardInput(this.#renderer, player);
  }

  /** Forgets the selection, any drag, and a swap that is held. */
  cancelInput() {
    this.#input?.cancel();
  }

  /**
   * Holds a swap that was made during a move, and hurries that move. The swap is dropped if the
   * move takes or shifts either candy.
   * @type {(from: number, to: number) => void}
   */
  holdSwap(from, to) {
    this.#input?.hold(from, to);
    setSpeedUp(this.#speed * HURRY);
  }

  takeHeldSwap() {
    setSpeedUp(this.#speed);
    return this.#input?.takeHeld();
  }

  /** @param {boolean} busy Whether a screen reader should wait for a move to end. */
  setBusy(busy) {
    this.#renderer.grid.element.setAttribute("aria-busy", String(busy));
  }

  /** @param {number} cell */
  boundsOf(cell) {
    return this.#renderer.grid.cells[cell].getBoundingClientRect();
  }

  /** @param {number} ms A board that is only watched keeps still. */
  #vibrate = (ms) => {
    if (this.#input) vibrate(ms);
  };
}
