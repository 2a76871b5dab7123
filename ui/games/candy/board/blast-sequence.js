// The order in which a wave's specials go off.

/** @import { CandyBlast } from "../../../../types/wire.js" */
/** @import { CandyRenderer } from "./renderer.js" */
import { playSound } from "../../../audio/player.js";
import { arrivalTimes, durationOf, showBlast, windUp } from "./blasts.js";
import { growIn, popByBlast } from "./effects.js";
import { holdsPiece, NO_PIECE } from "./paint.js";
import { CANDY_SOUNDS } from "./sounds.js";
import { ms } from "./timing.js";

/**
 * The cells that a wave clears by its blasts, and so not by a match.
 * @param {CandyBlast[]} blasts
 */
export function cellsBlasted(blasts) {
  return blasts.flatMap(({ at, partner, takes, turned = [] }) => [
    ...takes,
    ...turned.map((made) => made.at),
    ...(partner === undefined ? [] : [at, partner]),
  ]);
}

/**
 * Shows the blasts step by step, and yields the milliseconds that each step needs.
 * @param {CandyRenderer} renderer
 * @param {CandyBlast[]} blasts
 */
export function* showBlasts(renderer, blasts) {
  for (const now of new Set(blasts.map(({ step }) => step))) {
    const together = blasts.filter(({ step }) => step === now);
    const waiting = blasts.filter(({ step }) => step > now).map(({ at }) => at);
    yield* combine(renderer, together[0], waiting);
    yield* fire(renderer, together, waiting);
  }
}

/**
 * Winds up a blast that comes from two specials. Any other needs nothing.
 * @param {CandyRenderer} renderer
 * @param {CandyBlast} blast
 * @param {number[]} waiting
 */
function* combine(renderer, { at, partner }, waiting) {
  if (partner === undefined || !renderer.cells[partner].special) return;
  const pieces = [renderer.cells[at], renderer.cells[partner]];
  playSound(CANDY_SOUNDS.windUp);
  windUp(renderer, at, pieces);
  renderer.put(at, NO_PIECE);
  renderer.put(partner, NO_PIECE);
  yield ms("windUp");
  if (waiting.includes(partner)) renderer.put(partner, pieces[1]);
}

/**
 * @param {CandyRenderer} renderer
 * @param {CandyBlast[]} blasts Those that go off together.
 * @param {number[]} waiting Specials that stay, even if hit, until their own turn to fire.
 */
function* fire(renderer, blasts, waiting) {
  // One sound for them all, the widest one's, so that many are no louder than one.
  const widest = blasts.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  playSound(CANDY_SOUNDS[widest.power]);
  for (const blast of blasts) {
    const arrival = arrivalTimes(renderer, blast);
    for (const at of [blast.at, ...blast.takes]) {
      if (waiting.includes(at) || !holdsPiece(renderer.cells[at])) continue;
      popByBlast(renderer, at, arrival(at));
    }
  }
  for (const blast of blasts) showBlast(renderer, blast);
  yield durationOf(widest.power);

  const turned = blasts.flatMap((blast) => blast.turned ?? []);
  for (const made of turned) {
    renderer.put(made.at, made);
    growIn(renderer, made.at);
  }
  if (turned.length > 0) yield 2 * ms("make");
}
