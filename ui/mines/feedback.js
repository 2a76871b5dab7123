// What a move sounds and feels like, and its one spoken summary.

/** @import { MinesEvent } from "../../types/wire.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { confetti } from "../shell/confetti.js";
import { animate } from "../shell/motion.js";
import { say } from "../shell/speech.js";
import { t } from "../text/index.js";
import { nameOf } from "./board.js";
import { MINES_SOUNDS } from "./sounds.js";

/** From this many cells, an open sounds like a flood. */
const FLOOD = 6;
const SHAKE = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));

/**
 * The end is spoken with its result instead.
 * @param {MinesEvent} event The last of the move's events.
 * @param {number} left What the mine counter shows.
 * @param {{ frame: HTMLElement, effects: HTMLElement }} layers
 */
export function giveFeedback(event, left, { frame, effects }) {
  if (event.type === "reveal") {
    const { length: count, 0: first } = event.cells;
    playSound(count >= FLOOD ? MINES_SOUNDS.flood : MINES_SOUNDS.open);
    say(
      count > 1
        ? t("mines.said.flood", { count })
        : t("mines.said.opened", { content: nameOf(first.count) }),
    );
  } else if (event.type === "flag") {
    playSound(event.on ? MINES_SOUNDS.flag : MINES_SOUNDS.unflag);
    say(t(event.on ? "mines.said.flagged" : "mines.said.unflagged", { left }));
  } else if (event.won) {
    playSound(SOUNDS.win);
    confetti(effects);
  } else {
    playSound([...MINES_SOUNDS.mine, ...SOUNDS.loss]);
    animate(frame, SHAKE, { duration: 320 });
  }
}
