// The tray that the candies lie in, with its jelly: one bitmap, which every frame starts from.

/** @import { CandyCell } from "../../../../types/wire.js" */
/** @import { Shape } from "./outline.js" */
/** @import { Sprites } from "./sprites.js" */
import { createContext, isDarkTheme, release } from "../../../kit/canvas.js";
import { traceCell } from "./art.js";
import { outlineOf } from "./outline.js";

/** In cells: how far the tray reaches past them, and how far the canvas does. */
export const RIM = 0.15;
const MARGIN = 0.3;
const PLUM = "#3a2153";

export class Tray {
  #context;
  #outline;
  #cols;
  #sprites;
  /** @type {(number | undefined)[]} The layers of jelly that each cell is drawn with. */
  #jelly = [];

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
  }

  /** @param {CandyCell[]} cells */
  update(cells) {
    cells.forEach(({ hole, jelly = 0 }, at) => {
      if (!hole && jelly !== this.#jelly[at]) this.#drawCell(at, jelly);
      this.#jelly[at] = jelly;
    });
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

  /** @type {(at: number, jelly: number) => void} */
  #drawCell(at, jelly) {
    const [context, { cell }] = [this.#context, this.#sprites];
    const [x, y] = [at % this.#cols, Math.floor(at / this.#cols)];
    context.setTransform(cell, 0, 0, cell, this.margin + x * cell, this.margin + y * cell);
    context.fillStyle = PLUM;
    context.fillRect(0, 0, 1, 1);
    if ((x + y) % 2) {
      context.fillStyle = "#ffffff0f";
      traceCell(context);
      context.fill();
    }
    if (jelly) context.drawImage(this.#sprites.art(`jelly-${jelly}`), 0, 0, 1, 1);
  }
}
