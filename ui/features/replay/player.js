// A replay's position, and moving it on or back. It knows neither game.

import { wait } from "../../kit/motion.js";
/** @import { ReplayView } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";

export const SPEEDS = [0.5, 1, 2, 4];

/** Sends `change` whenever any of its fields does. */
export class ReplayPlayer extends EventTarget {
  /** How many steps have been played. */
  position = 0;
  playing = false;
  speed = 1;
  /** Whether the board stands still at `position`. */
  settled = false;
  #job = new AbortController();
  #id;
  #replayView;
  #signal;

  /**
   * @param {string} id
   * @param {number} length
   * @param {ReplayView} replayView
   * @param {AbortSignal} signal
   */
  constructor(id, length, replayView, signal) {
    super();
    this.length = length;
    this.#id = id;
    this.#replayView = replayView;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#job.abort());
  }

  get atEnd() {
    return this.position === this.length;
  }

  /** From the end, this starts again. */
  async play() {
    const job = this.#begin(true);
    if (this.atEnd || !this.settled) await this.#jump(this.atEnd ? 0 : this.position, job);
    while (!job.aborted && this.playing && !this.atEnd) {
      await wait(this.#replayView.pauseBefore(this.position) / this.speed);
      if (!job.aborted && this.playing) await this.#advance(job);
    }
    if (!job.aborted) this.pause();
  }

  /** A move that is being shown runs to its end. */
  pause() {
    this.#change({ playing: false });
  }

  toggle() {
    return this.playing ? this.pause() : this.play();
  }

  async stepForward() {
    if (!this.atEnd) await this.#advance(this.#begin(false));
  }

  /** @param {number} position */
  seek(position) {
    return this.#jump(Math.max(0, Math.min(this.length, position)), this.#begin(false));
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#replayView.setSpeed?.(speed);
    this.#change({ speed });
  }

  /**
   * Cuts short whatever was going on.
   * @param {boolean} playing
   */
  #begin(playing) {
    this.#job.abort();
    this.#job = new AbortController();
    if (this.#signal.aborted) this.#job.abort();
    this.#change({ playing });
    return this.#job.signal;
  }

  /** @type {(position: number, job: AbortSignal) => Promise<void>} */
  async #jump(position, job) {
    this.#change({ position, settled: false });
    await this.#draw(position, job);
    if (!job.aborted) this.#change({ settled: true });
  }

  /** @param {AbortSignal} job */
  async #advance(job) {
    const { position, settled } = this;
    this.#change({ position: position + 1, settled: false });
    if (!settled) await this.#draw(position, job);
    if (!job.aborted) await this.#replayView.playStep(position, job);
    if (!job.aborted) this.#change({ settled: true });
  }

  /**
   * A view that was overtaken in the queue is never asked for. One that was overtaken on its way
   * back is still shown, so that the board keeps moving under a hand that scrubs without rest.
   * @type {(step: number, job: AbortSignal) => Promise<void>}
   */
  #draw(step, job) {
    return inOrder(async () => {
      if (job.aborted) return;
      const view = await invoke("history_view", { id: this.#id, step });
      if (!this.#signal.aborted) this.#replayView.show(view, step);
    });
  }

  /** @param {Partial<Pick<ReplayPlayer, "position" | "playing" | "speed" | "settled">>} fields */
  #change(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }
}
