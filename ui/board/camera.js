// The arithmetic of looking at part of a board: how large its cells are, and where the middle is.

/** @typedef {{ x: number, y: number }} Vector */

/** Zooming in stops at cells of this many pixels, or at this many times the fitting size. */
const LARGEST = { pixels: 72, times: 1.5 };

/** The overscroll grows this much faster than a board overflows, so that a zoom never jumps. */
const OVERSCROLL_RATE = 4;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  /** The space on screen, in pixels. */
  room = { x: 1, y: 1 };
  /** The board, in cells. */
  extent = { x: 1, y: 1 };
  /** The point of the board that is in the middle of the room, in cells. */
  centre = { x: 0, y: 0 };
  /** Pixels to a cell. */
  size = 1;
  /** How far in from the room's bottom right corner a button floats over the board, in pixels. */
  covered = 0;
  /** The size that the player wants cells to have, or 0 for as large as fits. */
  chosen = 0;

  /** The size at which the whole board shows. */
  get fitting() {
    return Math.min(this.room.x / this.extent.x, this.room.y / this.extent.y);
  }

  /** The whole board shows at this size, and its cells are no larger than the player wants. */
  get smallest() {
    return Math.min(this.fitting, this.chosen || Infinity);
  }

  get largest() {
    return Math.max(LARGEST.pixels, this.fitting * LARGEST.times);
  }

  get showsAll() {
    return this.size <= this.fitting + 0.001;
  }

  get isZoomedOut() {
    return this.size <= this.smallest + 0.001;
  }

  /**
   * How far the board scrolls past its end, in pixels, to bring its last cells out from under the
   * button. It does so on the axis that overflows first, once it reaches the button on the other.
   */
  get overscroll() {
    const { x, y } = this.#overflow;
    const underButton = this.covered + Math.min(x, y) / 2;
    const pixels = clamp(Math.min(Math.max(x, y), underButton) * OVERSCROLL_RATE, 0, this.covered);
    const isWide = this.room.x / this.extent.x <= this.room.y / this.extent.y;
    return isWide ? { x: pixels, y: 0 } : { x: 0, y: pixels };
  }

  /** Whether it stops short of the button, or is zoomed far enough for its whole overscroll. */
  get clearsButton() {
    const { x, y } = this.#overflow;
    const margin = -Math.min(x, y) / 2;
    return margin >= this.covered || Math.max(x, y) * OVERSCROLL_RATE >= this.covered;
  }

  /** How much larger the board is than the room, in pixels. */
  get #overflow() {
    return this.#each((axis) => this.extent[axis] * this.size - this.room[axis]);
  }

  /** What there is to scroll over, in pixels. */
  get length() {
    return this.#each((axis) => this.extent[axis] * this.size + this.overscroll[axis]);
  }

  /** How far the board is scrolled, in pixels. */
  get scroll() {
    return this.#each((axis) => Math.max(0, this.centre[axis] * this.size - this.room[axis] / 2));
  }

  set scroll(scroll) {
    this.lookAt(this.#each((axis) => (scroll[axis] + this.room[axis] / 2) / this.size));
  }

  /**
   * Centres a point, as nearly as the board's edges allow.
   * @param {Vector} point
   */
  lookAt(point) {
    this.centre = this.#each((axis) => {
      const half = Math.min(this.room[axis] / this.size, this.extent[axis]) / 2;
      return clamp(point[axis], half, this.length[axis] / this.size - half);
    });
  }

  /**
   * Changes the size, and carries the point of the board that is at `from` to `to`.
   * @param {number} size
   * @param {Vector} from In pixels from the middle of the room.
   * @param {Vector} [to]
   */
  move(size, from, to = from) {
    const held = this.#each((axis) => this.centre[axis] + from[axis] / this.size);
    this.size = size;
    this.lookAt(this.#each((axis) => held[axis] - to[axis] / size));
  }

  /**
   * Where a point of the board is, in pixels from the middle of the room.
   * @param {Vector} point
   */
  offsetOf(point) {
    return this.#each((axis) => (point[axis] - this.centre[axis]) * this.size);
  }

  /** @param {(axis: keyof Vector) => number} measure */
  #each(measure) {
    return { x: measure("x"), y: measure("y") };
  }
}
