// The board's canvas: its size, its bitmaps, and when a frame is drawn.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Shape } from "./outline.js" */
/** @import { Pose } from "./pen.js" */
import {
  createContext,
  onDisplayChange,
  onPixelsLost,
  release,
  releaseOnceLeft,
} from "../../../kit/canvas.js";
import { hasArt, loadArt } from "./art.js";
import { Frames } from "./frames.js";
import { Pen } from "./pen.js";
import { prebake } from "./prebake.js";
import { Sprites } from "./sprites.js";
import { Tray } from "./tray.js";

/**
 * @typedef {object} Subject What is drawn.
 * @property {() => Shape & { cells: CandyCell[], fresh: number[], isPlain: boolean }} position
 * @property {(now: number) => Pose | undefined} kick Of the whole board.
 * @property {(pen: Pen, now: number) => boolean} draw Tells whether another frame must follow.
 */

/** Baking stops this often, to let a press through. */
const BAKING_MS = 4;

export class BoardCanvas {
  #context = createContext(0);
  element = this.#context.canvas;
  frames = new Frames(() => this.#drawFrame());
  /** A cell's size in the screen's pixels, or 0 while that is not known. */
  #cell = 0;
  /** @type {Sprites | undefined} */
  #sprites;
  /** @type {Tray | undefined} */
  #tray;
  /** @type {Pen | undefined} */
  #pen;
  #bakingTimer = 0;
  #isStale = true;
  #subject;
  #signal;

  /**
   * @param {Subject} subject
   * @param {AbortSignal} signal
   */
  constructor(subject, signal) {
    this.#subject = subject;
    this.#signal = signal;
    this.element.setAttribute("aria-hidden", "true");
    onDisplayChange(() => this.dropTray(), signal);
    onPixelsLost(() => this.#dropBitmaps(), signal);
    signal.addEventListener("abort", () => this.#dropBitmaps());
    releaseOnceLeft(this.element, signal);
  }

  /** @param {number} size In CSS pixels. */
  setCellSize(size) {
    const cell = Math.round(size * devicePixelRatio);
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.#dropBitmaps();
  }

  /** For when the board's outline has changed. */
  dropTray() {
    this.#tray?.release();
    this.#tray = undefined;
    this.#pen = undefined;
    this.invalidate();
  }

  /** For when a cell or its white ring has changed. */
  invalidate() {
    this.#isStale = true;
    this.requestFrame();
  }

  requestFrame() {
    // A blast comes here hundreds of times.
    if (this.#bakingTimer) clearTimeout(this.#bakingTimer);
    this.#bakingTimer = 0;
    this.frames.requestDrawing();
  }

  #dropBitmaps() {
    this.#sprites?.release();
    this.#sprites = undefined;
    this.dropTray();
  }

  #drawFrame() {
    if (this.#cell === 0 || this.#signal.aborted) return;
    const { cells, fresh, isPlain } = this.#subject.position();
    if (this.#isStale && !hasArt(isPlain)) return this.#waitForArt(isPlain);
    this.#pen ??= this.#createPen();
    const pen = this.#pen;
    if (this.#isStale) {
      if (this.#tray?.update(cells, fresh)) pen.repaintAll();
      this.#isStale = false;
    }
    const now = performance.now();
    pen.beginFrame(this.#subject.kick(now));
    if (this.#subject.draw(pen, now)) this.requestFrame();
    else this.#bakeSoon(prebake(pen.sprites, cells, isPlain));
    pen.endFrame();
  }

  /** @param {boolean} isPlain */
  async #waitForArt(isPlain) {
    // Another mode's board may still be on it.
    release(this.element);
    await loadArt(isPlain);
    this.dropTray();
  }

  /** @param {Iterator<unknown>} steps They go on for as long as the board is still. */
  #bakeSoon(steps) {
    this.#bakingTimer = setTimeout(() => {
      const until = performance.now() + BAKING_MS;
      while (performance.now() < until) if (steps.next().done) return;
      this.#bakeSoon(steps);
    });
  }

  #createPen() {
    const position = this.#subject.position();
    this.#sprites ??= new Sprites(this.#cell);
    this.#tray = new Tray(position, position.cells, this.#sprites);
    this.#resize(this.#tray);
    return new Pen(this.#context, this.#sprites, this.#tray);
  }

  /** @param {Tray} tray */
  #resize({ bitmap: { width, height }, margin }) {
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(this.element, { width, height });
    Object.assign(this.element.style, { top: css(-margin), left: css(-margin), width: css(width) });
  }
}
