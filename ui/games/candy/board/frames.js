// The board's frames, and what waits for one. Work that a timer starts may begin just before a
// frame and make it late. Work that follows a frame's drawing has all the time until the next.

/** @typedef {{ time: number, resolve: () => void }} Waiter */

const FRAME_MS = 1000 / 60;
/** At a high speed no frame has room, and the panel must still follow the move. */
const MOST_WAIT_MS = 80;

export class Frames {
  /** @type {Waiter[]} */
  #steps = [];
  /** @type {Waiter[]} */
  #spareWork = [];
  #frame = 0;
  #needsDrawing = false;
  #hadStep = false;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  requestDrawing() {
    this.#needsDrawing = true;
    this.#request();
  }

  /**
   * Resolves once the last frame before this time has been drawn.
   * @param {number} time As `performance.now` gives it.
   */
  before(time) {
    const from = time - FRAME_MS;
    return from <= performance.now() ? Promise.resolve() : this.#join(this.#steps, from);
  }

  /**
   * Resolves in the first frame from this time on that has room for other work.
   * @param {number} time
   */
  spareFrom(time) {
    return this.#join(this.#spareWork, time);
  }

  /** @type {(waiters: Waiter[], time: number) => Promise<void>} */
  #join(waiters, time) {
    this.#request();
    return new Promise((resolve) => waiters.push({ time, resolve }));
  }

  #request() {
    this.#frame ||= requestAnimationFrame(this.#runFrame);
  }

  #runFrame = () => {
    const [now, needsDrawing] = [performance.now(), this.#needsDrawing];
    this.#frame = 0;
    this.#needsDrawing = false;
    const hasStep = resolveFirstDue(this.#steps, now);
    // A step's first drawing costs about as much as the step.
    const hasRoom = !hasStep && !this.#hadStep;
    resolveFirstDue(this.#spareWork, hasRoom ? now : now - MOST_WAIT_MS);
    this.#hadStep = hasStep;
    if (this.#steps.length + this.#spareWork.length > 0) this.#request();
    if (needsDrawing) this.#draw();
  };
}

/** @type {(waiters: Waiter[], now: number) => boolean} Tells whether any was due. */
function resolveFirstDue(waiters, now) {
  const place = waiters.findIndex(({ time }) => time <= now);
  if (place === -1) return false;
  waiters.splice(place, 1)[0].resolve();
  return true;
}
