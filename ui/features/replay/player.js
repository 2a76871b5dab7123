// A replay's position, and moving it on or back. It knows neither game.

import { wait } from "../../kit/motion.js";
/** @import { ReplayView } from "./game.js" */
import { inOrder, invoke } from "../../platform/bridge.js";

export const SPEEDS = [0.5, 1, 2, 4];
/** A step that comes later than this does not hurry the next ones. */
const MOST_LATE_MS = 100;

/** Sends `change` whenever any of its fields does. */
export class ReplayPlayer extends EventTarget {
  /** How many steps have been played. */
  position = 0;
  playing = false;
  speed = 1;
  /** Whether the board stands still at `position`. */
  settled = false;
  /** The game's clock runs from one reading to another, in a span of real time. */
  #clock = { from: 0, to: 0, began: 0, takes: 0 };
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

  /** The game's clock, which also runs between steps. */
  get ms() {
    const { from, to, began, takes } = this.#clock;
    return takes > 0 ? from + (to - from) * Math.min(1, (performance.now() - began) / takes) : to;
  }

  /** From the end, this starts again. */
  async play() {
    const job = this.#begin(true);
    if (this.atEnd) await this.#jump(0, job);
    else if (!this.settled) await this.#jump(this.position, job, this.ms);
    let late = 0;
    while (!job.aborted && this.playing && !this.atEnd) {
      const [from, began] = [this.ms, performance.now()];
      const takes = this.#replayView.pauseBefore(this.position, from) / this.speed - late;
      this.#clock = { from, to: this.#timeAt(this.position + 1), began, takes };
      await wait(takes);
      if (this.#replayView.times) late = Math.min(performance.now() - began - takes, MOST_LATE_MS);
      if (!job.aborted && this.playing) await this.#advance(job);
    }
    if (!job.aborted) this.pause();
  }

  /** A move that is being shown runs to its end. */
  pause() {
    this.#stopClockAt(this.ms);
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

  /** @param {number} ms */
  seekTime(ms) {
    const position = ms > 0 ? (this.#replayView.times ?? []).filter((it) => it <= ms).length : 0;
    const job = this.#begin(false);
    if (position !== this.position || !this.settled) return this.#jump(position, job, ms);
    this.#stopClockAt(ms);
    return this.#change({});
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#replayView.setSpeed?.(speed);
    this.#change({ speed });
    this.retime();
  }

  /** Works out the rest of the present wait anew, since a real one may last for minutes. */
  retime() {
    if (this.playing && this.#replayView.times && !this.atEnd) this.play();
  }

  /** @param {number} position */
  #timeAt(position) {
    return this.#replayView.times?.[position - 1] ?? 0;
  }

  /** @param {number} ms */
  #stopClockAt(ms) {
    this.#clock = { from: ms, to: ms, began: 0, takes: 0 };
  }

  /**
   * Cuts short whatever was going on.
   * @param {boolean} playing
   */
  #begin(playing) {
    this.#stopClockAt(this.ms);
    this.#job.abort();
    this.#job = new AbortController();
    if (this.#signal.aborted) this.#job.abort();
    this.#change({ playing });
    return this.#job.signal;
  }

  /** @type {(position: number, job: AbortSignal, ms?: number) => Promise<void>} */
  async #jump(position, job, ms = this.#timeAt(position)) {
    this.#stopClockAt(ms);
    this.#change({ position, settled: false });
    await this.#draw(position, job);
    if (!job.aborted) this.#change({ settled: true });
  }

  /** @param {AbortSignal} job */
  async #advance(job) {
    const { position, settled } = this;
    this.#stopClockAt(this.#timeAt(position + 1));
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
