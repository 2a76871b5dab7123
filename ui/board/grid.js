// A board's cells and its keyboard cursor, for any game.

import { el, fill, setVars } from "../shell/dom.js";
import { t } from "../text/index.js";

/** @type {Partial<Record<string, [number, number]>>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** Some screen readers send a click together with made-up pointer events, within this time. */
const SAME_GESTURE_MS = 50;

export class Grid {
  /** @type {HTMLElement[]} */
  cells = [];
  cols = 0;
  rows = 0;
  cursor = 0;

  /**
   * @param {string} label
   * @param {string} look A class name.
   */
  constructor(label, look) {
    this.element = el("div", { class: `grid ${look}`, role: "grid", "aria-label": label });
    this.element.addEventListener("keydown", (event) => this.#onArrow(event));
    this.element.addEventListener("focusin", ({ target }) =>
      this.#place(this.#indexOf(target) ?? this.cursor),
    );
  }

  /**
   * Builds the cells, unless the board has this shape already. Tells whether it did.
   * @param {number} cols
   * @param {number} rows
   */
  reshape(cols, rows) {
    if (cols === this.cols && rows === this.rows) return false;
    Object.assign(this, { cols, rows, cursor: 0 });
    this.cells = Array.from({ length: cols * rows }, (_, index) => {
      const { x, y } = this.position(index);
      const look = (x + y) % 2 ? "cell odd" : "cell";
      return el("div", { class: look, role: "gridcell", tabindex: -1, "data-index": index });
    });
    /** @type {(_: unknown, y: number) => HTMLElement} */
    const row = (_, y) => el("div", { role: "row" }, ...this.cells.slice(y * cols, (y + 1) * cols));
    fill(setVars(this.element, { cols, rows }), ...Array.from({ length: rows }, row));
    this.#place(Math.floor((rows - 1) / 2) * cols + Math.floor((cols - 1) / 2));
    return true;
  }

  /** @param {number} index */
  position(index) {
    return { x: index % this.cols, y: Math.floor(index / this.cols) };
  }

  /**
   * The cell that lies `dx` and `dy` from another, if that is on the board.
   * @param {number} index
   * @param {number} dx
   * @param {number} dy
   */
  beside(index, dx, dy) {
    const { x, y } = this.position(index);
    const onBoard = x + dx >= 0 && x + dx < this.cols && y + dy >= 0 && y + dy < this.rows;
    return onBoard ? index + dy * this.cols + dx : undefined;
  }

  /**
   * Gives a cell the label that a screen reader speaks.
   * @param {number} index
   * @param {string} content
   */
  describe(index, content) {
    const { x, y } = this.position(index);
    this.cells[index].setAttribute("aria-label", t("cell", { content, row: y + 1, column: x + 1 }));
  }

  /**
   * The cell that can be seen under a pointer.
   * @param {PointerEvent} event
   */
  cellAt({ clientX, clientY }) {
    return this.#indexOf(document.elementFromPoint(clientX, clientY));
  }

  /**
   * Moves the cursor and the focus, without scrolling the board under a hand.
   * @param {number} [index]
   */
  focus(index = this.cursor) {
    this.#place(index);
    this.cells[index]?.focus({ preventScroll: true });
  }

  /**
   * Listens for Enter, Space, and the bare click of a screen reader.
   * @param {(index: number) => void} activate
   */
  onActivate(activate) {
    let pointerAt = -Infinity;
    this.element.addEventListener("pointerup", (event) => {
      pointerAt = event.timeStamp;
    });
    this.element.addEventListener("click", (event) => {
      const index = this.#indexOf(event.target);
      const bare = event.detail === 0 && event.timeStamp - pointerAt > SAME_GESTURE_MS;
      if (bare && index !== undefined) activate(index);
    });
    this.onKey(["enter", " "], activate);
  }

  /**
   * @param {string[]} keys In lower case.
   * @param {(cursor: number) => void} act
   */
  onKey(keys, act) {
    this.element.addEventListener("keydown", (event) => {
      if (!keys.includes(event.key.toLowerCase()) || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      if (!event.repeat) act(this.cursor);
    });
  }

  /** @param {KeyboardEvent} event */
  #onArrow(event) {
    const step = STEPS[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    const { x, y } = this.position(this.cursor);
    /** @type {(place: number, size: number) => number} */
    const clamp = (place, size) => Math.max(0, Math.min(size - 1, place));
    this.focus(clamp(y + step[1], this.rows) * this.cols + clamp(x + step[0], this.cols));
    this.cells[this.cursor].scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {number} index */
  #place(index) {
    this.cells[this.cursor]?.setAttribute("tabindex", "-1");
    this.cursor = index;
    this.cells[index]?.setAttribute("tabindex", "0");
  }

  /** @param {EventTarget | null} target */
  #indexOf(target) {
    const cell = target instanceof Element ? target.closest("[data-index]") : null;
    return cell && this.element.contains(cell)
      ? Number(cell.getAttribute("data-index"))
      : undefined;
  }
}
