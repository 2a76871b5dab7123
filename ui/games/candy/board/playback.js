// Shows a move, one event after another.

/** @import { CandyEvent, Fall } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
/** @import { ClearedCells, EventOf, Progress } from "./types.js" */
import { playSound, silently } from "../../../audio/player.js";
import { t } from "../../../text/index.js";
import { CASCADE_TINT } from "./art.js";
import { cellsBlasted, showBlasts } from "./blast-sequence.js";
import { showConvey, showCountdown, showDispense, showSpread } from "./board-turn.js";
import { easeIn, overshoot, swell } from "./easing.js";
import { dropOut, growIn, kick, mergeInto, pop } from "./effects.js";
import { showFalls } from "./falling.js";
import { shockwave } from "./lights.js";
import { artOf, OBSTACLE_KINDS, OBSTACLES } from "./obstacles.js";
import { holdsPiece, NO_PIECE } from "./paint.js";
import { crumbs, crumbsEach, sparks } from "./particles.js";
import { CANDY_SOUNDS, matchSound } from "./sounds.js";
import { showBonus, showMovesTurning } from "./spare-moves.js";
import { showSwap } from "./swapping.js";
import { ms } from "./timing.js";
import { banner, praise, risingPoints } from "./words.js";

/** A cascade grows no brighter past this depth. */
const BRIGHTEST_DEPTH = 7;
/** A step makes up for starting late by this much at most, so that a stall hides no wave. */
const MOST_CATCH_UP_MS = 50;

/**
 * @typedef {object} Listener
 * @property {(progress: Progress) => void} onProgress Called as each wave is seen to score.
 * @property {(ms: number) => void} vibrate
 * @property {() => Promise<true> | undefined} onFinale Resolves if the rest of the move is to be skipped.
 */

export class Playback {
  #depth = 1;
  /** @type {"undo" | "stage" | undefined} Why the next whole board comes, if not for want of a swap. */
  #newBoardFor;
  /** @type {Fall[]} */
  #falls = [];
  /** @type {ClearedCells} Noted before the blasts take them off the board. */
  #marked = [];
  #hasSpentMoves = false;
  /** @type {Promise<true> | undefined} */
  #skipped;
  #renderer;
  #signal;
  #listener;

  /**
   * @param {CandyRenderer} renderer
   * @param {AbortSignal} signal Once this aborts, the board is not touched again.
   * @param {Listener} listener
   */
  constructor(renderer, signal, listener) {
    this.#renderer = renderer;
    this.#signal = signal;
    this.#listener = listener;
  }

  /** @param {CandyEvent[]} events */
  async play(events) {
    const { animations, canvas, notes } = this.#renderer;
    const pauses = this.#pausesOf(events);
    let due = performance.now();
    // Each step yields the time that it needs, so this is the only place that can be cut short.
    while (true) {
      const step = animations.startAt(due, () => pauses.next());
      if (step.done) break;
      due += step.value;
      const waited = canvas.frames.before(due);
      const isSkipped = (await Promise.race([this.#skipped ?? waited, waited])) === true;
      if (this.#signal.aborted) return;
      due = Math.max(due, performance.now() - MOST_CATCH_UP_MS);
      if (!isSkipped) continue;
      silently(() => Array.from(pauses));
      animations.clear();
      notes.replaceChildren();
    }
    this.#renderer.updateLabels();
  }

  /** @param {CandyEvent[]} events */
  *#pausesOf(events) {
    for (const event of events) yield* this.#show(event) ?? [];
  }

  /**
   * @param {CandyEvent} event
   * @returns {Iterable<number> | undefined}
   */
  #show(event) {
    switch (event.type) {
      case "swap":
        return showSwap(this.#renderer, event);
      case "chain":
        this.#depth = event.depth;
        return;
      case "mark":
        return this.#mark(event);
      case "clear":
        if (!event.spent) return this.#clear(event);
        this.#hasSpentMoves = true;
        return showMovesTurning(this.#renderer, event, this.#listener.onProgress);
      case "fall":
        // They drop together with the refill, which always follows.
        this.#falls = event.moves;
        return;
      case "refill":
        return this.#refill(event);
      case "convey":
        return showConvey(this.#renderer, event);
      case "countdown":
        showCountdown(this.#renderer, event);
        return;
      case "spread":
        return showSpread(this.#renderer, event);
      case "dispense":
        return showDispense(this.#renderer, event);
      case "shuffle":
        return this.#shuffle(event);
      case "undo":
        this.#newBoardFor = "undo";
        return;
      case "stage":
        this.#newBoardFor = "stage";
        banner(this.#renderer.notes, t("zen.stage", { number: event.stage }));
        return;
      case "finale":
        banner(this.#renderer.notes, t("candy.finale"));
        this.#skipped = this.#listener.onFinale();
        return [ms("shuffle")];
      case "bonus":
        return showBonus(this.#renderer, event, this.#listener.onProgress, this.#hasSpentMoves);
    }
  }

  /** @param {EventOf<"mark">} event */
  *#mark({ cells, blasts = [] }) {
    const renderer = this.#renderer;
    const blasted = cellsBlasted(blasts);
    const matched = cells.filter((at) => !blasted.includes(at));
    this.#marked = cells.map((at) => {
      const { color, ingredient, countdown } = renderer.cells[at];
      return { at, taken: { color, ingredient, countdown } };
    });
    if (matched.length > 0) {
      renderer.ring("marked", matched);
      playSound(matchSound(this.#depth));
      this.#listener.vibrate(8 + 3 * Math.min(this.#depth, BRIGHTEST_DEPTH));
      const duration = ms("mark");
      for (const at of matched)
        renderer.animations.move(at, { duration }, (t) => ({ scale: 1 + 0.16 * swell(t) }));
      yield duration;
    }
    yield* showBlasts(renderer, blasts, this.#listener.vibrate);
  }

  /** @param {EventOf<"clear">} event */
  *#clear(event) {
    const { cells, points, goals, made = [], collected = [] } = event;
    const renderer = this.#renderer;
    const matched = cells.filter((at) => holdsPiece(renderer.cells[at]));
    const count = crumbsEach(cells.length);
    renderer.ring("marked", []);
    for (const at of matched) {
      const special = made.find(({ from }) => from.includes(at));
      if (special) mergeInto(renderer, at, special.at);
      else if (collected.includes(at)) dropOut(renderer, at);
      else pop(renderer, at, { count });
    }
    const layers = this.#removeLayers(event, count / 2);
    for (const special of made) {
      growIn(renderer, special, ms("make") * 0.45);
      sparks(renderer, special.at, { count: 8, reach: 1.2, delay: ms("make") / 2 });
    }
    const sound = soundOfClear(event);
    if (sound) playSound(sound);
    this.#lightCascade(matched);
    if (points > 0 && !renderer.hidesPoints) risingPoints(renderer, cells, points, this.#depth);
    praise(renderer, this.#depth, cells);
    this.#listener.onProgress({ points, goals, cleared: [...this.#marked, ...layers] });
    this.#depth = 1;
    yield ms("clear") + (made.length > 0 ? ms("make") : 0);
  }

  /**
   * Each deeper wave throws more light, and from the fourth it shakes the board.
   * @param {number[]} matched
   */
  #lightCascade(matched) {
    const renderer = this.#renderer;
    const chained = Math.min(this.#depth, BRIGHTEST_DEPTH) - 1;
    if (chained === 0 || matched.length === 0) return;
    const at = matched[Math.floor(matched.length / 2)];
    const look = {
      at,
      radius: 0.7 + 0.4 * chained,
      tint: CASCADE_TINT,
      strength: 0.3 + 0.07 * chained,
    };
    shockwave(renderer, look, { duration: 120 + 20 * chained });
    sparks(renderer, at, { count: 2 + 3 * chained, reach: look.radius });
    if (chained >= 3) kick(renderer, 0.015 * chained);
  }

  /**
   * @param {EventOf<"clear">} event
   * @param {number} count Of crumbs from each.
   */
  #removeLayers(event, count) {
    const renderer = this.#renderer;
    const { jelly = [], cages = [] } = event;
    /** @type {ClearedCells} */
    const layers = jelly.map(({ at }) => ({ at, taken: { jelly: 1 } }));
    for (const { at, left } of jelly) {
      crumbs(renderer, at, "jelly-2", { count });
      renderer.amend(at, { jelly: left });
    }
    for (const kind of OBSTACLE_KINDS) {
      for (const { at, left } of event[kind] ?? []) {
        const { part = 0 } = renderer.cells[at];
        crumbs(renderer, at, artOf(kind, left + 1), { count: part ? count : 2 * count });
        renderer.amend(at, { [kind]: left, part: left > 0 ? part : 0 });
        if (part <= 1) layers.push({ at, taken: { [kind]: 1 } });
      }
    }
    for (const at of cages) {
      sparks(renderer, at, { count: Math.ceil(count) });
      renderer.amend(at, { caged: false });
    }
    return layers;
  }

  /** @param {EventOf<"refill">} event */
  *#refill({ cells }) {
    const renderer = this.#renderer;
    const [falls, before] = [this.#falls, [...renderer.cells]];
    if (falls.length + cells.length === 0) return;
    for (const { from } of falls) renderer.put(from, NO_PIECE);
    for (const { from, to } of falls) renderer.put(to, before[from]);
    for (const { at, color } of cells) renderer.put(at, { color });
    showFalls(renderer, falls, cells);
    if (renderer.ringsFalls)
      renderer.ring("fresh", [...falls.map(({ to }) => to), ...cells.map(({ at }) => at)]);
    yield ms("fall");
    renderer.ring("fresh", []);
  }

  /** @param {EventOf<"shuffle">} event */
  *#shuffle({ cells }) {
    const renderer = this.#renderer;
    const isUndo = this.#newBoardFor === "undo";
    const duration = ms(isUndo ? "slide" : "shuffle") / 2;
    if (!this.#newBoardFor) banner(renderer.notes, t("candy.shuffled"));
    playSound(isUndo ? CANDY_SOUNDS.swap : CANDY_SOUNDS.shuffle);
    // It lasts past its step, so that a late step shows no frame of the old board.
    for (const at of cells.keys())
      renderer.animations.move(at, { duration: 2 * duration }, (t) => ({
        scale: 1 - easeIn(2 * t),
        alpha: 1 - 2 * t,
      }));
    yield duration;
    cells.forEach((cell, at) => {
      renderer.put(at, cell);
      renderer.animations.move(at, { duration }, (t) => ({ scale: overshoot(t), alpha: 2 * t }));
    });
    yield duration;
  }
}

/**
 * The sound of the rarest thing that a wave does, beyond clearing candies.
 * @param {EventOf<"clear">} event
 */
function soundOfClear(event) {
  const rare = /** @type {const} */ (["collected", "made", "cages"]).find((name) => event[name]);
  const obstacle = OBSTACLE_KINDS.find((kind) => event[kind]);
  if (rare) return CANDY_SOUNDS[rare];
  return obstacle ? OBSTACLES[obstacle].sound : event.jelly && CANDY_SOUNDS.jelly;
}
