// Shows a move, one event after another.

/** @import { CandyEvent, Color } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { playSound } from "../../../audio/player.js";
import { animate, wait } from "../../../kit/motion.js";
import { t } from "../../../text/index.js";
import { cellsBlasted, showBlasts } from "./blast-sequence.js";
import {
  banner,
  breakLayer,
  dropOut,
  growIn,
  mergeInto,
  popMatched,
  risingPoints,
  scatter,
  spark,
} from "./effects.js";
import { fallDown, fallIn } from "./falling.js";
import { holdsPiece, NO_PIECE } from "./paint.js";
import { bonusSound, CANDY_SOUNDS, matchSound } from "./sounds.js";
import { ms } from "./timing.js";

/**
 * @template {CandyEvent["type"]} Type
 * @typedef {Extract<CandyEvent, { type: Type }>} EventOf
 */

/**
 * Where a wave took the things that a goal may ask for.
 * @typedef {object} ClearedCells
 * @property {{ at: number, color: Color | null }[]} collect
 * @property {{ at: number }[]} jelly
 * @property {{ at: number }[]} ingredients
 */

/**
 * What has just been shown to happen.
 * @typedef {object} Progress
 * @property {number} points
 * @property {number[]} [goals] The new `done` of each goal.
 * @property {ClearedCells} [cleared]
 * @property {number} [spent] Spare moves that were turned into the points.
 */

/** The spare moves are counted off in at most this many steps. */
const BONUS_STEPS = 10;

export class Playback {
  #depth = 1;
  /** @type {number[]} */
  #fallen = [];
  /** @type {ClearedCells["collect"]} Noted before the blasts take them off the board. */
  #marked = [];
  #renderer;
  #signal;
  #onProgress;

  /**
   * @param {CandyRenderer} renderer
   * @param {AbortSignal} signal Once this aborts, the board is not touched again.
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(renderer, signal, onProgress) {
    this.#renderer = renderer;
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  /** @param {CandyEvent[]} events */
  async play(events) {
    for (const event of events) {
      // Each step yields the time that it needs, so this is the only place that can be cut short.
      for (const pause of this.#show(event) ?? []) {
        await wait(pause);
        if (this.#signal.aborted) return;
      }
    }
  }

  /**
   * @param {CandyEvent} event
   * @returns {Iterable<number> | undefined}
   */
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
        this.#fall(event);
        return;
      case "refill":
        return this.#refill(event);
      case "shuffle":
        return this.#shuffle(event);
      case "bonus":
        return this.#bonus(event);
    }
  }

  /** @param {EventOf<"swap">} event */
  *#swap({ from, to, accepted }) {
    const renderer = this.#renderer;
    renderer.ring("moving", [from, to]);
    if (accepted || !(renderer.cells[from].caged || renderer.cells[to].caged)) {
      playSound(CANDY_SOUNDS.swap);
      yield this.#exchange(from, to);
      if (!accepted) {
        playSound(CANDY_SOUNDS.refused);
        yield this.#exchange(to, from);
      }
    } else {
      yield this.#rattle(from, to);
    }
    renderer.ring("moving", []);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #exchange(from, to) {
    const renderer = this.#renderer;
    const [carried, displaced] = [renderer.cells[from], renderer.cells[to]];
    renderer.put(to, carried);
    renderer.put(from, displaced);
    const timing = { duration: ms("slide"), easing: "cubic-bezier(.3, 0, .2, 1)" };
    for (const [at, was] of [
      [to, from],
      [from, to],
    ]) {
      animate(
        renderer.pieces[at],
        [{ transform: renderer.offset(at, was) }, { transform: "none" }],
        timing,
      );
    }
    return timing.duration;
  }

  /**
   * A refused swap that must not be seen to pass through the bars of a cage.
   * @param {number} from
   * @param {number} to
   */
  #rattle(from, to) {
    const renderer = this.#renderer;
    const duration = 2 * ms("slide");
    playSound(CANDY_SOUNDS.refused);
    for (const [at, toward] of [
      [from, to],
      [to, from],
    ]) {
      const tugs = [0, 0.14, -0.06, 0.08, 0].map((share) => ({
        transform: renderer.offset(at, toward, share),
      }));
      animate(renderer.pieces[at], tugs, { duration });
    }
    return duration;
  }

  /** @param {EventOf<"mark">} event */
  *#mark({ cells, blasts = [] }) {
    const renderer = this.#renderer;
    const blasted = cellsBlasted(blasts);
    const matched = cells.filter((at) => !blasted.includes(at));
    this.#marked = cells.map((at) => ({ at, color: renderer.cells[at].color }));
    if (matched.length > 0) {
      renderer.ring("marked", matched);
      playSound(matchSound(this.#depth));
      const swell = [
        { transform: "none" },
        { transform: "scale(1.16)", offset: 0.45 },
        { transform: "none" },
      ];
      for (const at of matched)
        animate(renderer.pieces[at], swell, { duration: ms("mark"), easing: "ease-in-out" });
      yield ms("mark");
    }
    yield* showBlasts(renderer, blasts);
  }

  /** @param {EventOf<"clear">} event */
  *#clear(event) {
    const { cells, points, goals, made = [], jelly = [], collected = [] } = event;
    const renderer = this.#renderer;
    renderer.ring("marked", []);
    for (const at of cells.filter((cell) => holdsPiece(renderer.cells[cell]))) {
      const special = made.find(({ from }) => from.includes(at));
      if (special) mergeInto(renderer, at, special.at);
      else if (collected.includes(at)) dropOut(renderer, at);
      else popMatched(renderer, at);
      renderer.put(at, NO_PIECE);
    }
    this.#removeLayers(event);
    for (const special of made) {
      renderer.put(special.at, special);
      growIn(renderer, special.at);
      scatter(renderer, special.at, 5, spark, ms("make") / 2, 1.2);
    }
    const sound = soundOfClear(event);
    if (sound) playSound(sound);
    risingPoints(renderer, cells, points, this.#depth);
    const ingredients = collected.map((at) => ({ at }));
    this.#onProgress({ points, goals, cleared: { collect: this.#marked, jelly, ingredients } });
    yield ms("clear") + (made.length > 0 ? ms("make") : 0);
  }

  /** @param {EventOf<"clear">} event */
  #removeLayers(event) {
    const renderer = this.#renderer;
    for (const layer of /** @type {const} */ (["jelly", "frosting"])) {
      for (const { at, left } of event[layer] ?? []) {
        breakLayer(renderer, at, { [layer]: renderer.cells[at][layer] });
        renderer.amend(at, { [layer]: left });
      }
    }
    for (const at of event.cages ?? []) {
      breakLayer(renderer, at, { caged: true });
      renderer.amend(at, { caged: false });
    }
  }

  /**
   * Takes no time, so that the refill drops together with what is below it.
   * @param {EventOf<"fall">} event
   */
  #fall({ moves }) {
    const renderer = this.#renderer;
    const before = [...renderer.cells];
    for (const { from } of moves) renderer.put(from, NO_PIECE);
    for (const move of moves) {
      renderer.put(move.to, before[move.from]);
      fallDown(renderer, move);
    }
    this.#fallen = moves.map(({ to }) => to);
  }

  /** @param {EventOf<"refill">} event */
  *#refill({ cells }) {
    const renderer = this.#renderer;
    for (const { at, color } of cells) renderer.put(at, { color });
    fallIn(renderer, cells);
    renderer.ring("fresh", [...this.#fallen, ...cells.map(({ at }) => at)]);
    yield ms("fall");
    renderer.ring("fresh", []);
  }

  /** @param {EventOf<"shuffle">} event */
  *#shuffle({ cells }) {
    const renderer = this.#renderer;
    const half = ms("shuffle") / 2;
    banner(renderer, t("candy.shuffled"));
    playSound(CANDY_SOUNDS.shuffle);
    const gone = { transform: "scale(.2) rotate(180deg)", opacity: 0, offset: 0.5 };
    for (const pieceElement of renderer.pieces)
      animate(pieceElement, [gone], { duration: 2 * half, easing: "ease-in-out" });
    yield half;
    renderer.replace(cells);
    yield half;
  }

  /** @param {EventOf<"bonus">} event */
  *#bonus({ moves, points }) {
    if (moves === 0) return;
    const renderer = this.#renderer;
    const candies = [...renderer.cells.keys()].filter((at) => renderer.cells[at].color);
    const stride = Math.ceil(moves / BONUS_STEPS);
    banner(renderer, t("journey.bonus", { count: moves }));
    yield ms("mark");
    for (let counted = 0; counted < moves; counted += stride) {
      const spent = Math.min(stride, moves - counted);
      const share = (points / moves) * spent;
      const at = candies[Math.floor(Math.random() * candies.length)] ?? 0;
      playSound(bonusSound(counted / stride));
      scatter(renderer, at, 6, spark, 0, 1.4);
      risingPoints(renderer, [at], share, 1);
      this.#onProgress({ points: share, spent });
      yield ms("bonus") / BONUS_STEPS;
    }
    yield ms("shuffle");
  }
}

/**
 * The sound of the rarest thing that a wave does, beyond clearing candies.
 * @param {EventOf<"clear">} event
 */
function soundOfClear(event) {
  const kinds = /** @type {const} */ (["collected", "made", "cages", "frosting", "jelly"]);
  const kind = kinds.find((name) => event[name]);
  return kind && CANDY_SOUNDS[kind];
}
