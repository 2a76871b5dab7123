// Collects what one frame shows, and then paints only the part of the canvas where that differs
// from the last frame. Places and sizes are in cells, and (0, 0) is the middle of the first.

/** @import { Context } from "../../../kit/canvas.js" */
/** @import { Sprite, Sprites } from "./sprites.js" */

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box In pixels. */

/**
 * How a thing is shown, against how it is at rest.
 * @typedef {object} Pose
 * @property {number} [dx]
 * @property {number} [dy]
 * @property {number} [scale]
 * @property {number} [squash] How much lower it is, and so how much wider.
 * @property {number} [alpha]
 */

/**
 * @typedef {Sprite | string | { color: string, trace: Trace }} Look A string is a colour to fill with.
 * @typedef {Box & { alpha: number, look: Look }} Stroke
 * @typedef {(context: Context) => void} Trace Strokes a path, in cells.
 */

/** Without a GPU, smoothing more scaled sprites than this would take the whole frame. */
const MOST_SMOOTHED = 6;

/** @returns {Box} */
export function emptyBox() {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
}

/** @type {(box: Box, other: Box) => Box} */
export function extend(box, { left, top, right, bottom }) {
  box.left = Math.min(box.left, left);
  box.top = Math.min(box.top, top);
  box.right = Math.max(box.right, right);
  box.bottom = Math.max(box.bottom, bottom);
  return box;
}

export class Pen {
  /** Holds all that is in motion, both where it is and where it will rest. */
  moving = emptyBox();
  /** @type {Stroke[]} */
  #strokes = [];
  #scaled = 0;
  #origin;

  /**
   * @param {Sprites} sprites
   * @param {Point} corner Of the first cell, in pixels.
   */
  constructor(sprites, { x, y }) {
    this.sprites = sprites;
    this.#origin = { x: x + sprites.cell / 2, y: y + sprites.cell / 2 };
  }

  /**
   * @param {Sprite} sprite
   * @param {Point} middle
   * @param {Pose} [pose] Without one it is at rest, and changes only when the whole board is redrawn.
   */
  draw(sprite, { x, y }, pose) {
    const { width, height } = sprite;
    const rest = this.#stroke(x, y, width, height, 1, sprite);
    if (!pose) {
      this.#strokes.push(rest);
      return;
    }
    const { dx = 0, dy = 0, scale = 1, squash = 0, alpha = 1 } = pose;
    extend(this.moving, rest);
    if (alpha <= 0 || scale <= 0) return;
    const across = Math.round(width * scale * (1 + squash));
    const down = Math.round(height * scale * (1 - squash));
    if (across !== width || down !== height) this.#scaled++;
    this.#addMoving(this.#stroke(x + dx, y + dy, across, down, alpha, sprite));
  }

  /** @type {(color: string, alpha: number, middle: Point, width: number, height?: number) => void} */
  fill(color, alpha, { x, y }, width, height = width) {
    const { cell } = this.sprites;
    const [across, down] = [Math.round(width * cell), Math.round(height * cell)];
    this.#addMoving(this.#stroke(x, y, across, down, alpha, color));
  }

  /**
   * A line, which must keep within `reach` of a place.
   * @type {(color: string, alpha: number, middle: Point, reach: number, trace: Trace) => void}
   */
  line(color, alpha, { x, y }, reach, trace) {
    const size = Math.ceil(2 * reach * this.sprites.cell) + 2;
    this.#addMoving(this.#stroke(x, y, size, size, alpha, { color, trace }));
  }

  /**
   * @param {Context} context
   * @param {Box} area What lies outside it is skipped.
   */
  paint(context, area) {
    context.imageSmoothingEnabled = this.#scaled <= MOST_SMOOTHED;
    let alpha = 1;
    for (const stroke of this.#strokes) {
      const { left, top, right, bottom, look } = stroke;
      if (right <= area.left || left >= area.right || bottom <= area.top || top >= area.bottom)
        continue;
      if (stroke.alpha !== alpha) {
        alpha = stroke.alpha;
        context.globalAlpha = Math.min(1, alpha);
      }
      if (typeof look === "string") {
        context.fillStyle = look;
        context.fillRect(left, top, right - left, bottom - top);
      } else if ("trace" in look) this.#trace(context, look.color, look.trace);
      else context.drawImage(look, left, top, right - left, bottom - top);
    }
  }

  /** @type {(context: Context, color: string, trace: Trace) => void} */
  #trace(context, color, trace) {
    const { cell } = this.sprites;
    context.setTransform(cell, 0, 0, cell, this.#origin.x, this.#origin.y);
    context.strokeStyle = color;
    context.beginPath();
    trace(context);
    context.resetTransform();
  }

  /** @param {Stroke} stroke */
  #addMoving(stroke) {
    if (stroke.alpha <= 0) return;
    extend(this.moving, stroke);
    this.#strokes.push(stroke);
  }

  /**
   * At whole pixels, a bitmap of its own size is copied and not resampled.
   * @type {(x: number, y: number, width: number, height: number, alpha: number, look: Look) => Stroke}
   */
  #stroke(x, y, width, height, alpha, look) {
    const left = Math.round(this.#origin.x + x * this.sprites.cell - width / 2);
    const top = Math.round(this.#origin.y + y * this.sprites.cell - height / 2);
    return { left, top, right: left + width, bottom: top + height, alpha, look };
  }
}
