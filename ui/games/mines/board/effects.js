// What a move sounds and feels like.

/** @import { DrawnEvent } from "../cells.js" */
import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { confetti } from "../../../kit/confetti.js";
import { animate } from "../../../kit/motion.js";
import { settings } from "../../../platform/profile.js";
import { MINES_SOUNDS } from "./sounds.js";

/** From this many cells, an open sounds like a flood. */
const FLOOD = 6;
const SHAKE = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));

/**
 * @param {DrawnEvent} event The move's main event.
 * @param {{ frame: HTMLElement, effects: HTMLElement }} layers
 */
export function playEffects(event, { frame, effects }) {
  if (event.type === "reveal") {
    playSound(event.cells.length >= FLOOD ? MINES_SOUNDS.flood : MINES_SOUNDS.open);
  } else if (event.type === "flag") {
    playSound(event.on ? MINES_SOUNDS.flag : MINES_SOUNDS.unflag);
  } else if (event.type === "question") {
    playSound(event.on ? MINES_SOUNDS.question : MINES_SOUNDS.unflag);
  } else if (event.won) {
    playSound(SOUNDS.win);
    if (!settings.plainLook) confetti(effects);
  } else {
    playSound([...MINES_SOUNDS.mine, ...SOUNDS.loss]);
    if (!settings.plainLook) animate(frame, SHAKE, { duration: 320 });
  }
}
