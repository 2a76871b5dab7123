// Shows a move, one event after another.

/** @import { CandyEvent } from "../../types/wire.js" */
/** @import { CandyBoard } from "./board.js" */
import { playSound } from "../audio/player.js";
import { animate, wait } from "../shell/motion.js";
import { settings } from "../shell/profile.js";
import { t } from "../text/index.js";
import { banner, burst, risingPoints } from "./effects.js";
import { CANDY_SOUNDS, matchSound } from "./sounds.js";

/**
 * @template {CandyEvent["type"]} Type
 * @typedef {Extract<CandyEvent, { type: Type }>} EventOf
 */

/** Milliseconds at the Relaxed speed. */
const BEATS = { slide: 230, mark: 370, clear: 110, fall: 320, shuffle: 1100 };
const PACE = { relaxed: 1, normal: 0.55, fast: 0.3 };

export class Playback {
  #depth = 1;
  /** @type {number[]} */
  #fallen = [];
  #board;
  #signal;
  #onPoints;

  /**
   * @param {CandyBoard} board
   * @param {AbortSignal} signal Once this aborts, the board is not touched again.
   * @param {(points: number) => void} onPoints
   */
  constructor(board, signal, onPoints) {
    this.#board = board;
    this.#signal = signal;
    this.#onPoints = onPoints;
  }

  /** @param {CandyEvent[]} events */
  async play(events) {
    for (const event of events) {
      await this.#show(event);
      if (this.#signal.aborted) return;
    }
  }

  /** @param {CandyEvent} event */
  #show(event) {
    switch (event.type) {
      case "swap":
        return this.#swap(event);
      case "chain":
        this.#depth = event.depth;
        return;
      case "mark":
        return this.#mark(event);
      case "clear":
        return this.#clear(event);
      case "fall":
        return this.#fall(event);
      case "refill":
        return this.#refill(event);
      case "shuffle":
        return this.#shuffle(event);
    }
  }

  /** @param {EventOf<"swap">} event */
  async #swap({ from, to, accepted }) {
    this.#board.ring("moving", [from, to]);
    playSound(CANDY_SOUNDS.swap);
    await this.#exchange(from, to);
    if (!accepted && !this.#signal.aborted) {
      playSound(CANDY_SOUNDS.refused);
      await this.#exchange(to, from);
    }
    if (!this.#signal.aborted) this.#board.ring("moving", []);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #exchange(from, to) {
    const board = this.#board;
    const [carried, displaced] = [board.cells[from], board.cells[to]];
    board.put(to, carried);
    board.put(from, displaced);
    const timing = { duration: ms("slide"), easing: "cubic-bezier(.3, 0, .2, 1)" };
    animate(
      board.sweets[to],
      [{ transform: board.offset(to, from) }, { transform: "none" }],
      timing,
    );
    animate(
      board.sweets[from],
      [{ transform: board.offset(from, to) }, { transform: "none" }],
      timing,
    );
    return wait(timing.duration);
  }

  /** @param {EventOf<"mark">} event */
  #mark({ cells }) {
    this.#board.ring("marked", cells);
    playSound(matchSound(this.#depth));
    const swell = [
      { transform: "none" },
      { transform: "scale(1.16)", offset: 0.45 },
      { transform: "none" },
    ];
    for (const at of cells)
      animate(this.#board.sweets[at], swell, { duration: ms("mark"), easing: "ease-in-out" });
    return wait(ms("mark"));
  }

  /** @param {EventOf<"clear">} event */
  #clear({ cells, points }) {
    const board = this.#board;
    board.ring("marked", []);
    for (const at of cells) {
      burst(board, at, ms("clear") + ms("fall"));
      board.put(at, { color: null });
    }
    risingPoints(board, cells, points, this.#depth);
    this.#onPoints(points);
    return wait(ms("clear"));
  }

  /**
   * Does not wait, so that the refill drops together with what is below it.
   * @param {EventOf<"fall">} event
   */
  #fall({ moves }) {
    const board = this.#board;
    const before = [...board.cells];
    for (const { from } of moves) board.put(from, { color: null });
    for (const { from, to } of moves) {
      board.put(to, before[from]);
      this.#drop(to, board.offset(to, from));
    }
    this.#fallen = moves.map(({ to }) => to);
  }

  /** @param {EventOf<"refill">} event */
  async #refill({ cells }) {
    const board = this.#board;
    /** @param {number} at */
    const columnOf = (at) => board.grid.position(at).x;
    for (const { at, color } of cells) {
      board.put(at, { color });
      const stacked = cells.filter((other) => columnOf(other.at) === columnOf(at)).length;
      this.#drop(at, `translateY(${-100 * stacked}%)`);
    }
    board.ring("fresh", [...this.#fallen, ...cells.map(({ at }) => at)]);
    await wait(ms("fall"));
    if (!this.#signal.aborted) board.ring("fresh", []);
  }

  /**
   * A fall with weight. Its small settle runs on into the next beat.
   * @param {number} at
   * @param {string} from A transform.
   */
  #drop(at, from) {
    const keyframes = [
      { transform: from, easing: "cubic-bezier(.4, 0, .85, .55)" },
      { transform: "translateY(5%) scale(1.06, .9)", offset: 0.62, easing: "ease-out" },
      { transform: "translateY(-4%)", offset: 0.82, easing: "ease-in" },
      { transform: "none" },
    ];
    animate(this.#board.sweets[at], keyframes, { duration: ms("fall") * 1.45 });
  }

  /** @param {EventOf<"shuffle">} event */
  async #shuffle({ cells }) {
    const board = this.#board;
    const half = ms("shuffle") / 2;
    banner(board, t("candy.shuffled"));
    playSound(CANDY_SOUNDS.shuffle);
    const gone = { transform: "scale(.2) rotate(180deg)", opacity: 0, offset: 0.5 };
    for (const sweet of board.sweets)
      animate(sweet, [gone], { duration: 2 * half, easing: "ease-in-out" });
    await wait(half);
    if (this.#signal.aborted) return;
    cells.forEach((cell, at) => {
      board.put(at, cell);
    });
    await wait(half);
  }
}

/** @param {keyof typeof BEATS} beat */
function ms(beat) {
  return BEATS[beat] * PACE[settings.speed];
}
