/**
 * Spreads the painting of many cells over several frames, in order. The browser's own work on a
 * changed cell comes later and costs more than ours, so batches go by count and not by the clock.
 */
const BATCH = { first: 480, later: 400 };

export class BatchPainter {
  /** @type {number[]} */
  #waiting = [];
  #frame = 0;
  #element;
  #paint;

  /**
   * @param {HTMLElement} element Is marked busy while cells wait.
   * @param {(at: number) => void} paint Shows a cell as it is by then.
   */
  constructor(element, paint) {
    this.#element = element;
    this.#paint = paint;
  }

  /**
   * Paints the first of these cells at once, ahead of any that are waiting.
   * @param {number[]} cells
   */
  add(cells) {
    for (const at of cells.slice(0, BATCH.first)) this.#paint(at);
    if (cells.length <= BATCH.first) return;
    // The browser repaints the whole box round a frame's changes, so the rest go in bands: down
    // from the top of the first batch, and then up.
    const top = Math.min(...cells.slice(0, BATCH.first));
    const rest = Array.from(new Int32Array(cells.slice(BATCH.first)).sort());
    const above = rest.filter((at) => at < top).reverse();
    this.#waiting = this.#waiting.concat(rest.slice(above.length), above);
    this.#element.setAttribute("aria-busy", "true");
    // The coming frame already has the first batch to show.
    this.#frame ||= requestAnimationFrame(() => this.#paintNextFrame());
  }

  /** Paints all that is left. */
  finish() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    for (const at of this.#waiting.splice(0)) this.#paint(at);
    this.#element.removeAttribute("aria-busy");
  }

  #paintNextFrame() {
    this.#frame = requestAnimationFrame(() => {
      if (this.#waiting.length <= BATCH.later) return this.finish();
      for (const at of this.#waiting.splice(0, BATCH.later)) this.#paint(at);
      this.#paintNextFrame();
    });
  }
}
