// The board's canvas: its size, its bitmaps, and when a frame is drawn.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Shape } from "./outline.js" */
/** @import { Box, Point, Pose } from "./pen.js" */
import {
  createContext,
  onDisplayChange,
  onPixelsLost,
  releaseOnceLeft,
} from "../../../kit/canvas.js";
import { artLoaded } from "./art.js";
import { emptyBox, extend, Pen } from "./pen.js";
import { Sprites } from "./sprites.js";
import { Tray } from "./tray.js";
import { prepareWords } from "./words.js";

/**
 * @typedef {object} Subject What is drawn.
 * @property {() => Shape & { cells: CandyCell[], fresh: number[] }} position
 * @property {(now: number) => Pose | undefined} kick Of the whole board.
 * @property {(pen: Pen, now: number) => boolean} draw Tells whether another frame must follow.
 */

export class BoardCanvas {
  #context = createContext(0);
  element = this.#context.canvas;
  /** A cell's size in the screen's pixels, or 0 while that is not known. */
  #cell = 0;
  /** @type {Sprites | undefined} */
  #sprites;
  /** @type {Tray | undefined} */
  #tray;
  #hasArt = false;
  #frame = 0;
  #isStale = true;
  /** What was in motion in the last frame. */
  #moved = emptyBox();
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
    artLoaded.then(() => {
      this.#hasArt = true;
      this.invalidate();
    });
    onDisplayChange(() => this.dropTray(), signal);
    onPixelsLost(this.element, () => this.#dropBitmaps(), signal);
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
    this.invalidate();
  }

  /** For when anything has changed that is not an animation. */
  invalidate() {
    this.#isStale = true;
    this.requestFrame();
  }

  requestFrame() {
    this.#frame ||= requestAnimationFrame(() => this.#drawFrame());
  }

  #dropBitmaps() {
    this.#sprites?.release();
    this.#sprites = undefined;
    this.dropTray();
  }

  #drawFrame() {
    this.#frame = 0;
    if (!this.#hasArt || this.#cell === 0 || this.#signal.aborted) return;
    const position = this.#subject.position();
    this.#sprites ??= new Sprites(this.#cell);
    if (!this.#tray) {
      this.#tray = new Tray(position, position.cells, this.#sprites);
      this.#resize(this.#tray);
      this.#sprites.prepare();
      prepareWords(this.#sprites);
    }
    const tray = this.#tray;
    if (this.#isStale) tray.update(position.cells, position.fresh);
    const now = performance.now();
    const kick = this.#subject.kick(now);
    const { dx = 0, dy = 0 } = kick ?? {};
    const offset = { x: Math.round(dx * this.#cell), y: Math.round(dy * this.#cell) };
    const pen = new Pen(this.#sprites, { x: tray.margin + offset.x, y: tray.margin + offset.y });
    if (this.#subject.draw(pen, now)) this.requestFrame();

    const whole = { left: 0, top: 0, right: tray.bitmap.width, bottom: tray.bitmap.height };
    if (kick) extend(pen.moving, whole);
    this.#paint(pen, tray, offset, this.#isStale ? whole : extend(this.#moved, pen.moving));
    this.#moved = pen.moving;
    this.#isStale = false;
  }

  /** @type {(pen: Pen, tray: Tray, offset: Point, area: Box) => void} */
  #paint(pen, tray, offset, area) {
    const context = this.#context;
    const { left, top, right, bottom } = area;
    if (right <= left) return;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.drawImage(tray.bitmap, offset.x, offset.y);
    pen.paint(context, area);
    context.restore();
  }

  /** @param {Tray} tray */
  #resize({ bitmap: { width, height }, margin }) {
    /** @param {number} pixels */
    const css = (pixels) => `${pixels / devicePixelRatio}px`;
    Object.assign(this.element, { width, height });
    Object.assign(this.element.style, { top: css(-margin), left: css(-margin), width: css(width) });
  }
}
