// A swap on the board: there, and back if it is refused.

/** @import { CandyRenderer } from "./renderer.js" */
import { playSound } from "../../../audio/player.js";
import { easeInOut, easeOut, mix, swell } from "./easing.js";
import { CANDY_SOUNDS } from "./sounds.js";
import { ms } from "./timing.js";

/**
 * Yields the milliseconds that each part needs.
 * @param {CandyRenderer} renderer
 * @param {{ from: number, to: number, accepted: boolean }} swap
 */
export function* showSwap(renderer, { from, to, accepted }) {
  const dragged = renderer.drag?.from === from ? renderer.drag.share : 0;
  if (dragged) renderer.drag = undefined;
  renderer.ring("moving", [from, to]);
  if (accepted || !(renderer.cells[from].caged || renderer.cells[to].caged)) {
    playSound(CANDY_SOUNDS.swap);
    yield exchange(renderer, from, to, dragged);
    if (!accepted) {
      playSound(CANDY_SOUNDS.refused);
      yield exchange(renderer, to, from, 0);
    }
  } else {
    playSound(CANDY_SOUNDS.refused);
    yield rattle(renderer, from, to);
  }
  renderer.ring("moving", []);
}

/**
 * @param {CandyRenderer} renderer
 * @param {number} from
 * @param {number} to
 * @param {number} dragged The share of the way that a finger has taken them.
 */
function exchange(renderer, from, to, dragged) {
  const [carried, displaced] = [renderer.cells[from], renderer.cells[to]];
  renderer.put(to, carried);
  renderer.put(from, displaced);
  const duration = ms("slide");
  /** @param {number} t */
  const toGo = (t) => mix(1 - dragged, 0, dragged ? easeOut(t) : easeInOut(t));
  renderer.animations.move(to, { duration }, (t) => ({
    ...renderer.shifted(to, from, toGo(t)),
    scale: 1 + 0.18 * swell(toGo(t)),
  }));
  renderer.animations.move(from, { duration }, (t) => ({
    ...renderer.shifted(from, to, toGo(t)),
    scale: 1 - 0.12 * swell(toGo(t)),
  }));
  return duration;
}

/**
 * A refused swap that must not be seen to pass through the bars of a cage.
 * @type {(renderer: CandyRenderer, from: number, to: number) => number}
 */
function rattle(renderer, from, to) {
  const duration = 2 * ms("slide");
  for (const [at, toward] of [
    [from, to],
    [to, from],
  ]) {
    renderer.animations.move(at, { duration }, (t) =>
      renderer.shifted(at, toward, 0.16 * swell(3 * t) * (1 - t)),
    );
  }
  return duration;
}
