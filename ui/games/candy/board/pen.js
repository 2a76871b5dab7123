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
/** @type {Pose} */
const AT_REST = {};

export class Pen {
  /**
   * Each frame writes over the last one's. That shows what has changed, and makes no garbage,
   * which WebKit would let pile up.
   * @type {Stroke[]}
   */
  #strokes = [];
  #count = 0;
  #scaled = 0;
  /** @type {Box} */
  #changed = { left: 0, top: 0, right: 0, bottom: 0 };
  /** The tray's corner, in pixels. */
  #offset = { x: 0, y: 0 };
  #context;
  #tray;

  /**
   * @param {Context} context
   * @param {Sprites} sprites
   * @param {{ bitmap: Sprite, margin: number }} tray Lies under everything, and fills the canvas.
   */
  constructor(context, sprites, tray) {
    this.#context = context;
    this.sprites = sprites;
    this.#tray = tray;
    this.repaintAll();
  }

  /** @param {Pose} [kick] Of the whole board. */
  beginFrame({ dx = 0, dy = 0 } = AT_REST) {
    const x = Math.round(dx * this.sprites.cell);
    const y = Math.round(dy * this.sprites.cell);
    if (x !== this.#offset.x || y !== this.#offset.y) this.repaintAll();
    this.#offset.x = x;
    this.#offset.y = y;
    this.#count = 0;
    this.#scaled = 0;
  }

  /** For when the tray has changed. */
  repaintAll() {
    const { width, height } = this.#tray.bitmap;
    this.#changed = { left: 0, top: 0, right: width, bottom: height };
  }

  /** @type {(sprite: Sprite, middle: Point, pose?: Pose) => void} */
  draw(sprite, { x, y }, { dx = 0, dy = 0, scale = 1, squash = 0, alpha = 1 } = AT_REST) {
    const { width, height } = sprite;
    const across = Math.round(width * scale * (1 + squash));
    const down = Math.round(height * scale * (1 - squash));
    const isSeen = alpha > 0 && scale > 0;
    if (isSeen && (across !== width || down !== height)) this.#scaled++;
    this.#add(sprite, isSeen ? alpha : 0, x + dx, y + dy, across, down);
  }

  /**
   * Draws a sprite at its own size. It takes plain numbers, for things that come in hundreds.
   * @type {(sprite: Sprite, x: number, y: number, alpha: number) => void}
   */
  copy(sprite, x, y, alpha) {
    this.#add(sprite, alpha, x, y, sprite.width, sprite.height);
  }

  /** @type {(color: string, alpha: number, middle: Point, width: number, height?: number) => void} */
  fill(color, alpha, { x, y }, width, height = width) {
    const { cell } = this.sprites;
    this.#add(color, alpha, x, y, Math.round(width * cell), Math.round(height * cell));
  }

  /**
   * A line, which must keep within `reach` of a place.
   * @type {(color: string, alpha: number, middle: Point, reach: number, trace: Trace) => void}
   */
  line(color, alpha, { x, y }, reach, trace) {
    const size = Math.ceil(2 * reach * this.sprites.cell) + 2;
    this.#add({ color, trace }, alpha, x, y, size, size);
  }

  endFrame() {
    for (let n = this.#count; n < this.#strokes.length; n++) {
      this.#markChanged(this.#strokes[n]);
      this.#strokes[n].alpha = 0;
    }
    const smooths = this.#scaled <= MOST_SMOOTHED;
    if (smooths !== this.#context.imageSmoothingEnabled) this.repaintAll();
    this.#context.imageSmoothingEnabled = smooths;

    const area = this.#changed;
    if (area.left < area.right) this.#paint(area);
    area.left = area.top = Infinity;
    area.right = area.bottom = -Infinity;
  }

  /** @param {Box} area */
  #paint(area) {
    const context = this.#context;
    const { left, top, right, bottom } = area;
    context.save();
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.clearRect(left, top, right - left, bottom - top);
    context.drawImage(this.#tray.bitmap, this.#offset.x, this.#offset.y);
    let alpha = 1;
    for (let n = 0; n < this.#count; n++) {
      const stroke = this.#strokes[n];
      if (stroke.alpha <= 0 || !overlaps(stroke, area)) continue;
      if (stroke.alpha !== alpha) {
        alpha = stroke.alpha;
        context.globalAlpha = Math.min(1, alpha);
      }
      this.#paintStroke(stroke);
    }
    context.restore();
  }

  /** @param {Stroke} stroke */
  #paintStroke({ look, left, top, right, bottom }) {
    const context = this.#context;
    if (typeof look === "string") {
      context.fillStyle = look;
      context.fillRect(left, top, right - left, bottom - top);
    } else if ("trace" in look) {
      const { cell } = this.sprites;
      context.setTransform(cell, 0, 0, cell, this.#pixelX(0), this.#pixelY(0));
      context.strokeStyle = look.color;
      context.beginPath();
      look.trace(context);
      context.resetTransform();
    } else context.drawImage(look, left, top, right - left, bottom - top);
  }

  /**
   * A stroke that is not seen still takes its place in the list, so that those after it keep theirs.
   * @type {(look: Look, alpha: number, x: number, y: number, width: number, height: number) => void}
   */
  #add(look, alpha, x, y, width, height) {
    // At whole pixels, a bitmap of its own size is copied and not resampled.
    const left = Math.round(this.#pixelX(x) - width / 2);
    const top = Math.round(this.#pixelY(y) - height / 2);
    const right = left + width;
    const bottom = top + height;
    this.#strokes[this.#count] ??= { look, alpha: 0, left, top, right, bottom };
    const stroke = this.#strokes[this.#count++];
    const isInPlace =
      stroke.left === left &&
      stroke.top === top &&
      stroke.right === right &&
      stroke.bottom === bottom;
    if (isInPlace && stroke.look === look && stroke.alpha === alpha) return;
    this.#markChanged(stroke);
    stroke.look = look;
    stroke.alpha = alpha;
    stroke.left = left;
    stroke.top = top;
    stroke.right = right;
    stroke.bottom = bottom;
    this.#markChanged(stroke);
  }

  /** @param {Stroke} stroke */
  #markChanged(stroke) {
    if (stroke.alpha <= 0) return;
    const area = this.#changed;
    area.left = Math.min(area.left, stroke.left);
    area.top = Math.min(area.top, stroke.top);
    area.right = Math.max(area.right, stroke.right);
    area.bottom = Math.max(area.bottom, stroke.bottom);
  }

  /** @param {number} x */
  #pixelX(x) {
    return this.#tray.margin + this.#offset.x + (x + 0.5) * this.sprites.cell;
  }

  /** @param {number} y */
  #pixelY(y) {
    return this.#tray.margin + this.#offset.y + (y + 0.5) * this.sprites.cell;
  }
}

/** @type {(one: Box, other: Box) => boolean} */
function overlaps(one, other) {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}
