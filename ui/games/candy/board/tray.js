// The tray that the candies lie in, with its jelly, belts and white rings: one bitmap, which every frame
// starts from.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Shape } from "./outline.js" */
/** @import { Sprite, Sprites } from "./sprites.js" */
import { createContext, isDarkTheme, release } from "../../../kit/canvas.js";
import { PLUM } from "./art.js";
import { beltAt } from "./belts.js";
import { outlineOf } from "./outline.js";

/** In cells: how far the tray reaches past them, and how far the canvas does. */
export const RIM = 0.15;
const MARGIN = 0.3;

export class Tray {
  #context;
  #outline;
  #cols;
  #sprites;
  /** @type {Sprite[]} What each cell is drawn with. */
  #tiles = [];

  /**
   * @param {Shape} shape
   * @param {CandyCell[]} cells
   * @param {Sprites} sprites
   */
  constructor(shape, cells, sprites) {
    const { cell } = sprites;
    /** In pixels. */
    this.margin = Math.round(MARGIN * cell);
    this.#outline = outlineOf(shape, cells);
    const context = createContext(
      shape.cols * cell + 2 * this.margin,
      shape.rows * cell + 2 * this.margin,
    );
    this.bitmap = context.canvas;
    this.#context = context;
    this.#cols = shape.cols;
    this.#sprites = sprites;

    context.lineJoin = "round";
    this.#stroke("#2f1a4540", 0.7, 0.08);
    this.#stroke(isDarkTheme() ? "#a682c9" : "#fff6ee", 0.7);
    this.#stroke(PLUM, 0.56);
    context.fillStyle = PLUM;
    context.fill(this.#outline);
    context.resetTransform();
  }

  /**
   * Tells whether anything has changed.
   * @param {CandyCell[]} cells
   * @param {number[]} fresh Those that have a white ring.
   */
  update(cells, fresh) {
    const { cell } = this.#sprites;
    let hasChanged = false;
    cells.forEach(({ hole, jelly }, at) => {
      if (hole) return;
      const x = at % this.#cols;
      const y = Math.floor(at / this.#cols);
      const belt = beltAt(cells, this.#cols, at);
      const jellyArt = jelly ? this.#sprites.art(`jelly-${jelly}`) : undefined;
      const ground = belt ? this.#sprites.belt(belt) : jellyArt;
      const tile = this.#sprites.tile((x + y) % 2 === 1, ground, fresh.includes(at));
      if (tile === this.#tiles[at]) return;
      this.#tiles[at] = tile;
      this.#context.drawImage(tile, this.margin + x * cell, this.margin + y * cell);
      hasChanged = true;
    });
    return hasChanged;
  }

  release() {
    release(this.bitmap);
  }

  /** @type {(color: string, width: number, drop?: number) => void} */
  #stroke(color, width, drop = 0) {
    const { cell } = this.#sprites;
    this.#context.setTransform(cell, 0, 0, cell, this.margin, this.margin + drop * cell);
    Object.assign(this.#context, { strokeStyle: color, lineWidth: width });
    this.#context.stroke(this.#outline);
  }
}
