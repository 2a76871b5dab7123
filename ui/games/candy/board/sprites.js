// Bitmaps of the board's art, baked for one size of cell. Copying one at its own size is many
// times quicker than drawing an SVG or a word.

/** @import { Context } from "../../../kit/canvas.js" */
/** @import { Piece } from "./paint.js" */
/** @import { Ring } from "./rings.js" */
import { createContext, release } from "../../../kit/canvas.js";
import { drawArt, drawPiece, LAYERS, PLUM, traceCell } from "./art.js";
import { COLORS } from "./paint.js";
import { drawRing, RINGS, spanOf } from "./rings.js";

/** @typedef {HTMLCanvasElement} Sprite */

const SPECIALS = /** @type {const} */ ([undefined, "stripedRow", "stripedColumn", "wrapped"]);
/** A crumb tumbles by showing these in turn. */
export const CRUMB_SHAPES = 4;
const CRUMB_SIZE = 0.34;

export class Sprites {
  /** @type {Map<string, Sprite>} */
  #baked = new Map();

  /** @param {number} cell In the screen's pixels. */
  constructor(cell) {
    this.cell = cell;
  }

  /** Bakes what most moves need, so that no frame of one has to. */
  prepare() {
    for (const color of COLORS) for (const special of SPECIALS) this.piece({ color, special });
    for (const layer of LAYERS) this.art(layer);
    for (const name of [...COLORS, "jelly-2"])
      for (let shape = 0; shape < CRUMB_SHAPES; shape++) this.crumb(name, shape);
    for (const ring of RINGS) this.ring(ring);
    for (const isOdd of [false, true]) {
      this.tile(isOdd, 0, true);
      for (const jelly of [0, 1]) this.tile(isOdd, jelly, false);
    }
  }

  release() {
    for (const sprite of this.#baked.values()) release(sprite);
    this.#baked.clear();
  }

  /**
   * @param {Piece} piece
   * @param {number} [size] In cells.
   */
  piece(piece, size = 1) {
    const key = `${piece.color} ${piece.special} ${Boolean(piece.ingredient)} ${size}`;
    return this.#square(key, size, (context) => drawPiece(context, piece));
  }

  /**
   * @param {string} name A file's.
   * @param {number} [size] In cells.
   */
  art(name, size = 1) {
    return this.#square(`${name} ${size}`, size, (context) => drawArt(context, name));
  }

  /**
   * A cell without its piece.
   * @type {(isOdd: boolean, jelly: number, isFresh: boolean) => Sprite}
   */
  tile(isOdd, jelly, isFresh) {
    return this.#square(`tile ${isOdd} ${jelly} ${isFresh}`, 1, (context) => {
      context.fillStyle = PLUM;
      context.fillRect(0, 0, 1, 1);
      context.fillStyle = "#ffffff0f";
      traceCell(context);
      if (isOdd) context.fill();
      if (jelly) context.drawImage(this.art(`jelly-${jelly}`), 0, 0, 1, 1);
      if (isFresh) drawRing(context, "fresh");
    });
  }

  /** @param {string} tint As six hexadecimal digits. */
  glow(tint) {
    return this.#square(`glow ${tint}`, 1.4, (context) => {
      const light = context.createRadialGradient(0.5, 0.5, 0, 0.5, 0.5, 0.5);
      light.addColorStop(0.1, "#fff");
      light.addColorStop(0.45, `${tint}c0`);
      light.addColorStop(1, `${tint}00`);
      context.fillStyle = light;
      context.fillRect(0, 0, 1, 1);
    });
  }

  /** @param {Ring} ring */
  ring(ring) {
    const span = spanOf(ring);
    return this.#square(ring, span, (context) => {
      context.translate(0.5, 0.5);
      context.scale(1 / span, 1 / span);
      context.translate(-0.5, -0.5);
      drawRing(context, ring);
    });
  }

  /**
   * A shard that is cut from a piece of art.
   * @param {string} name A file's.
   * @param {number} shape
   */
  crumb(name, shape) {
    return this.#square(`crumb ${name} ${shape}`, CRUMB_SIZE, (context) => {
      for (const corner of [0, 1.3, 2.9, 4.6]) {
        const angle = corner + (shape * Math.PI * 2) / CRUMB_SHAPES;
        context.lineTo(0.5 + Math.cos(angle) / 2, 0.5 + Math.sin(angle) / 2);
      }
      context.clip();
      drawArt(context, name, 1.9);
    });
  }

  /**
   * @param {string} text
   * @param {number} size Its height, in cells.
   * @param {string} color
   */
  text(text, size, color) {
    return this.#bake(`text ${text} ${size} ${color}`, () =>
      bakeText(text, size * this.cell, color),
    );
  }

  /** @type {(key: string, size: number, draw: (context: Context) => void) => Sprite} */
  #square(key, size, draw) {
    return this.#bake(key, () => {
      const pixels = Math.max(1, Math.round(size * this.cell));
      const context = createContext(pixels);
      context.scale(pixels, pixels);
      draw(context);
      return context.canvas;
    });
  }

  /** @type {(key: string, create: () => Sprite) => Sprite} */
  #bake(key, create) {
    if (!this.#baked.has(key)) this.#baked.set(key, create());
    return /** @type {Sprite} */ (this.#baked.get(key));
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
