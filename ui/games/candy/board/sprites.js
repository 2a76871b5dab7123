// Bitmaps of the board's art, baked for one size of cell. Copying one at its own size is many
// times quicker than drawing an SVG or a word.

/** @import { Context } from "../../../kit/canvas.js" */
/** @import { Belt } from "./belts.js" */
/** @import { Piece } from "./paint.js" */
/** @import { Ring } from "./rings.js" */
import { createContext, release } from "../../../kit/canvas.js";
import { memoize } from "../../../kit/memoize.js";
import { drawArt, drawPiece, PLUM, traceCell } from "./art.js";
import { drawRing, spanOf } from "./rings.js";

/** @typedef {HTMLCanvasElement} Sprite */

/** A crumb tumbles by showing these in turn. */
export const CRUMB_SHAPES = 4;
const CRUMB_SIZE = 0.34;
/** The sizes of a spark, in cells. */
export const SPARK = { small: 0.3, large: 0.5, head: 1.3 };
/** The size that a pair grows to before it goes off, in cells. */
export const WOUND_UP = 1.7;

export class Sprites {
  /** @type {Sprite[]} */
  #baked = [];

  /** @param {number} cell In the screen's pixels. */
  constructor(cell) {
    this.cell = cell;
  }

  /** None of its sprites can be used after this. */
  release() {
    for (const sprite of this.#baked) release(sprite);
  }

  /**
   * @param {Piece} piece
   * @param {number} [size] In cells.
   */
  piece({ color, special, countdown }, size = 1) {
    return this.#piece(color, special, countdown, size);
  }

  /** @type {(color: Piece["color"], special: Piece["special"], countdown: Piece["countdown"], size: number) => Sprite} */
  #piece = memoize((color, special, countdown, size) => {
    const piece = { color, special, countdown, ingredient: !color && !special };
    return this.#square(size, (context) => drawPiece(context, piece));
  });

  /**
   * @param {string} name A file's.
   * @param {number} [size] In cells.
   */
  art(name, size = 1) {
    return this.#art(name, size);
  }

  /** @type {(name: string, size: number) => Sprite} */
  #art = memoize((name, size) => this.#square(size, (context) => drawArt(context, name)));

  /** @type {(belt: Belt) => Sprite} */
  belt = memoize(({ art, axes: [a, b, c, d] }) =>
    this.#square(1, (context) => {
      context.transform(a, b, c, d, 0.5, 0.5);
      context.drawImage(this.art(art), -0.5, -0.5, 1, 1);
    }),
  );

  /**
   * A cell without its piece. `ground` is its jelly or its belt.
   * @type {(isOdd: boolean, ground: Sprite | undefined, isFresh: boolean) => Sprite}
   */
  tile = memoize((isOdd, ground, isFresh) =>
    this.#square(1, (context) => {
      context.fillStyle = PLUM;
      context.fillRect(0, 0, 1, 1);
      context.fillStyle = "#ffffff0f";
      traceCell(context);
      if (isOdd) context.fill();
      if (ground) context.drawImage(ground, 0, 0, 1, 1);
      if (isFresh) drawRing(context, "fresh");
    }),
  );

  /**
   * The tint is six hexadecimal digits.
   * @type {(tint: string) => Sprite}
   */
  glow = memoize((tint) =>
    this.#square(1.4, (context) => {
      const light = context.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
      light.addColorStop(0.1, "#fff");
      light.addColorStop(0.45, `${tint}c0`);
      light.addColorStop(1, `${tint}00`);
      context.fillStyle = light;
      context.fillRect(0, 0, 1, 1);
    }),
  );

  /** @type {(ring: Ring) => Sprite} */
  ring = memoize((ring) => {
    const span = spanOf(ring);
    return this.#square(span, (context) => {
      context.translate(0.5, 0.5);
      context.scale(1 / span, 1 / span);
      context.translate(-0.5, -0.5);
      drawRing(context, ring);
    });
  });

  /**
   * A shard that is cut from a file of `art`.
   * @type {(name: string, shape: number) => Sprite}
   */
  crumb = memoize((name, shape) =>
    this.#square(CRUMB_SIZE, (context) => {
      for (const corner of [0, 1.3, 2.9, 4.6]) {
        const angle = corner + (shape * Math.PI * 2) / CRUMB_SHAPES;
        context.lineTo(0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2);
      }
      context.clip();
      context.drawImage(this.art(name), -0.45, -0.45, 1.9, 1.9);
    }),
  );

  /**
   * The height is in cells.
   * @type {(text: string, height: number, color: string) => Sprite}
   */
  text = memoize((text, height, color) => this.#keep(bakeText(text, height * this.cell, color)));

  /** @type {(size: number, draw: (context: Context) => void) => Sprite} */
  #square(size, draw) {
    const pixels = Math.max(1, Math.round(size * this.cell));
    const context = createContext(pixels);
    context.scale(pixels, pixels);
    draw(context);
    return this.#keep(context.canvas);
  }

  /** @param {Sprite} sprite */
  #keep(sprite) {
    this.#baked.push(sprite);
    return sprite;
  }
}

/** How far a text's bitmap reaches past its letters, as a share of their height. */
export const TEXT_MARGIN = 0.18;

/** @type {(text: string, height: number, color: string) => Sprite} */
function bakeText(text, height, color) {
  const font = `900 ${Math.round(height)}px ${getComputedStyle(document.body).fontFamily}`;
  const context = Object.assign(createContext(1), { font });
  const width = Math.ceil(context.measureText(text).width + 2 * TEXT_MARGIN * height);
  Object.assign(context.canvas, { width, height: Math.ceil(height * 1.6) });
  Object.assign(context, {
    font,
    textAlign: "center",
    lineJoin: "round",
    lineWidth: height * 0.28,
  });
  const [x, y] = [width / 2, height * 1.12];
  context.strokeStyle = "#1c0c2b";
  context.strokeText(text, x, y + height * 0.08);
  context.strokeStyle = "#6b0f3f";
  context.strokeText(text, x, y);
  context.fillStyle = color;
  context.fillText(text, x, y);
  return context.canvas;
}
