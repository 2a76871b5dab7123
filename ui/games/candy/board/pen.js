// Draws one frame. Places and sizes are in cells, and (0, 0) is the middle of the first.

/** @import { Context } from "../../../kit/canvas.js" */
/** @import { Sprite, Sprites } from "./sprites.js" */
/** @import { Tray } from "./tray.js" */

/** @typedef {{ x: number, y: number }} Point */

/**
 * How a thing is shown, against how it is at rest.
 * @typedef {object} Pose
 * @property {number} [dx]
 * @property {number} [dy]
 * @property {number} [scale]
 * @property {number} [squash] How much lower it is, and so how much wider.
 * @property {number} [alpha]
 */

export class Pen {
  #context;
  #left;
  #top;

  /**
   * Starts the frame with the tray.
   * @param {Context} context
   * @param {Tray} tray
   * @param {Sprites} sprites
   * @param {Pose} kick Of the whole board.
   */
  constructor(context, tray, sprites, { dx = 0, dy = 0 }) {
    const [left, top] = [Math.round(dx * sprites.cell), Math.round(dy * sprites.cell)];
    context.globalAlpha = 1;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.drawImage(tray.bitmap, left, top);
    this.sprites = sprites;
    this.#context = context;
    this.#left = left + tray.margin + sprites.cell / 2;
    this.#top = top + tray.margin + sprites.cell / 2;
  }

  /**
   * @param {Sprite} sprite
   * @param {Point} middle
   * @param {Pose} [pose]
   */
  draw(sprite, { x, y }, { dx = 0, dy = 0, scale = 1, squash = 0, alpha = 1 } = {}) {
    if (alpha <= 0 || scale <= 0) return;
    const { cell } = this.sprites;
    const width = Math.round(sprite.width * scale * (1 + squash));
    const height = Math.round(sprite.height * scale * (1 - squash));
    // At whole pixels, a bitmap of its own size is copied and not resampled.
    const left = Math.round(this.#left + (x + dx) * cell - width / 2);
    const top = Math.round(this.#top + (y + dy) * cell - height / 2);
    this.#context.globalAlpha = Math.min(1, alpha);
    this.#context.drawImage(sprite, left, top, width, height);
  }

  /**
   * Paints light, which shows on the tray alone and so has no edge where the canvas ends.
   * @param {string} color
   * @param {number} alpha
   * @param {(context: Context) => void} paint Fills or strokes, in cells.
   */
  light(color, alpha, paint) {
    if (alpha <= 0) return;
    const [context, { cell }] = [this.#context, this.sprites];
    context.save();
    context.setTransform(cell, 0, 0, cell, this.#left, this.#top);
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = Math.min(1, alpha);
    context.fillStyle = color;
    context.strokeStyle = color;
    context.beginPath();
    paint(context);
    context.restore();
  }
}
