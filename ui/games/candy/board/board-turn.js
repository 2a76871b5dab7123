// What the board does by itself after a move. Each step yields the milliseconds that it needs.

/** @import { Pen } from "./pen.js" */
/** @import { EventOf } from "./types.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { playSound } from "../../../audio/player.js";
import { asAllowed } from "./animations.js";
import { STEPS } from "./belts.js";
import { during, easeIn, easeInOut, easeOut, mix, swell } from "./easing.js";
import { pop } from "./effects.js";
import { artOf } from "./obstacles.js";
import { isUrgent, NO_PIECE } from "./paint.js";
import { CANDY_SOUNDS } from "./sounds.js";
import { ms } from "./timing.js";

/**
 * @param {CandyRenderer} renderer
 * @param {EventOf<"convey">} event
 */
export function* showConvey(renderer, { moves }) {
  const before = [...renderer.cells];
  const duration = ms("convey");
  playSound(CANDY_SOUNDS.convey);
  for (const { from } of moves) renderer.put(from, NO_PIECE);
  for (const { from, to } of moves) {
    renderer.put(to, before[from]);
    const [dx, dy] = STEPS[before[from].conveyor ?? "right"];
    const gap = renderer.gap(from, to);
    renderer.animations.move(to, { duration }, (t) => {
      const gone = easeInOut(t);
      if (gap.dx === dx && gap.dy === dy) return renderer.shifted(to, from, 1 - gone);
      // It sinks at the end of its belt, and comes up at the start.
      const scale = Math.abs(1 - 2 * gone);
      return { ...renderer.shifted(to, from, gone < 0.5 ? 1 : 0), scale, alpha: scale };
    });
  }
  yield duration;
}

/**
 * @param {CandyRenderer} renderer
 * @param {EventOf<"countdown">} event
 */
export function showCountdown(renderer, { cells }) {
  playSound(cells.some(({ left }) => isUrgent(left)) ? CANDY_SOUNDS.alarm : CANDY_SOUNDS.tick);
  for (const { at, left } of cells) {
    renderer.amend(at, { countdown: left });
    const strength = isUrgent(left) ? 1 : 0.35;
    renderer.animations.move(at, { duration: 360 }, (t) => ({
      scale: 1 + 0.25 * strength * swell(t),
      dx: 0.06 * strength * Math.sin(t * 6 * Math.PI),
    }));
  }
}

/**
 * @param {CandyRenderer} renderer
 * @param {EventOf<"spread">} event
 */
export function* showSpread(renderer, { obstacle, from, to }) {
  const duration = ms("spread");
  const place = renderer.grid.position(to);
  const path = asAllowed((t) => ({
    ...renderer.shifted(to, from, 1 - easeOut(t)),
    scale: mix(0.5, 0.95, easeOut(t)),
    alpha: during(t, 0, 0.3),
  }));
  /** @type {(pen: Pen, t: number) => void} */
  const draw = (pen, t) => pen.draw(pen.sprites.art(artOf(obstacle, 1)), place, path(t));
  playSound(CANDY_SOUNDS.spread);
  renderer.animations.add({ duration }, { layer: "pieces", draw });
  // It ends a little early, so that a late timer shows no frame of the candy.
  yield 0.8 * duration;
  renderer.put(to, NO_PIECE);
  renderer.amend(to, { [obstacle]: 1 });
}

/**
 * @param {CandyRenderer} renderer
 * @param {EventOf<"dispense">} event
 */
export function* showDispense(renderer, { at, cell }) {
  const duration = ms("dispense");
  playSound(CANDY_SOUNDS.dispense);
  pop(renderer, at, { count: 3, delay: duration / 3 });
  renderer.put(at, cell);
  renderer.animations.move(at, { duration }, (t) => ({
    dy: -0.9 * (1 - easeIn(during(t, 0, 0.7))),
    scale: mix(0.5, 1, during(t, 0, 0.7)) + 0.15 * swell(during(t, 0.7, 1)),
    alpha: during(t, 0, 0.3),
  }));
  yield duration;
}
