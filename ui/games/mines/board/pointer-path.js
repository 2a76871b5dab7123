// The mouse's path over the board: recording it for each move, and drawing it in a replay.

/** @import { PointerSample } from "../../../../types/wire.js" */
/** @import { Grid } from "../../../board/grid.js" */
import { svg } from "../../../kit/dom.js";

/** The wire measures places in sixteenths of a cell. */
const CELL = 16;
/** A mouse may report a thousand places a second. */
const LEAST_GAP_MS = 8;
const MOST_SAMPLES = 600;
/** A drag may go far off the board, but a place must fit 16 bits. */
const FARTHEST = 16_000;

export class PointerRecorder {
  /** @type {{ at: number, clientX: number, clientY: number, buttons: number }[]} */
  #samples = [];
  #grid;

  /** @param {Grid} grid Whatever makes moves must listen after this, so that their click is in. */
  constructor(grid) {
    this.#grid = grid;
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"]))
      grid.element.addEventListener(type, (event) => this.#note(event));
  }

  /** @param {PointerEvent} event */
  #note({ pointerType, clientX, clientY, buttons }) {
    if (pointerType !== "mouse") return;
    const at = performance.now();
    const last = this.#samples.at(-1);
    if (last?.buttons === buttons && at - last.at < LEAST_GAP_MS) return;
    if (this.#samples.length === MOST_SAMPLES)
      this.#samples = this.#samples.filter((_, place) => place % 2 === 0);
    this.#samples.push({ at, clientX, clientY, buttons });
  }

  /** @returns {PointerSample[] | undefined} The path since this was last asked, if there is one. */
  take() {
    const samples = this.#samples.splice(0);
    if (samples.length === 0) return undefined;
    const { element, cols, upright } = this.#grid;
    const { left, top, width } = element.getBoundingClientRect();
    const now = performance.now();
    /** @param {number} pixels */
    const scale = (pixels) =>
      Math.max(-FARTHEST, Math.min(FARTHEST, (pixels * cols * CELL) / width));
    return samples.map(({ at, clientX, clientY, buttons }) => {
      const [across, down] = [scale(clientX - left), scale(clientY - top)];
      const [x, y] = (upright ? [down, cols * CELL - across] : [across, down]).map(Math.floor);
      return { agoMs: Math.min(Math.round(now - at), 2 ** 31), x, y, buttons: buttons % 8 };
    });
  }
}

export class PointerTrail {
  #path = svg("path", { class: "path" });
  #head = svg("circle", { r: CELL / 4 });
  #element = svg("svg", { class: "pointer-trail", "aria-hidden": "true" }, this.#path, this.#head);
  #grid;

  /** @param {Grid} grid */
  constructor(grid) {
    this.#grid = grid;
  }

  /** @param {{ x: number, y: number, buttons: number }[]} places The last is where the pointer is. */
  show(places) {
    const { element, cols, rows, upright } = this.#grid;
    const points = places.map(({ x, y }) => (upright ? [cols * CELL - y, x] : [x, y]));
    const head = points.at(-1);
    if (!head) return this.#element.remove();
    // A grid that turns has its rows made anew.
    if (!this.#element.parentNode) {
      this.#element.setAttribute("viewBox", `0 0 ${cols * CELL} ${rows * CELL}`);
      element.append(this.#element);
    }
    this.#path.setAttribute("d", `M${points.join("L")}`);
    this.#head.setAttribute("cx", String(head[0]));
    this.#head.setAttribute("cy", String(head[1]));
    this.#head.classList.toggle("down", places[places.length - 1].buttons > 0);
  }
}
