// What a move sounds and feels like, and its one spoken summary.

/** @import { MinesEvent } from "../../../../types/wire.js" */
import { playSound } from "../../../audio/player.js";
import { SOUNDS } from "../../../audio/sounds.js";
import { confetti } from "../../../kit/confetti.js";
import { animate } from "../../../kit/motion.js";
import { say } from "../../../kit/speech.js";
import { t } from "../../../text/index.js";
import { nameOf } from "../board/board.js";
import { MINES_SOUNDS } from "./sounds.js";

/** From this many cells, an open sounds like a flood. */
const FLOOD = 6;
const SHAKE = [0, -7, 6, -4, 2, 0].map((x) => ({ transform: `translateX(${x}px)` }));

/** @typedef {{ frame: HTMLElement, effects: HTMLElement }} Layers */

/**
 * The end is spoken with its result instead.
 * @param {MinesEvent} event The last of the move's events.
 * @param {number} left What the mine counter shows.
 * @param {Layers} layers
 */
export function giveFeedback(event, left, layers) {
  playFeedback(event, layers);
  if (event.type === "reveal") {
    const { length: count, 0: first } = event.cells;
    say(
      count > 1
        ? t("mines.said.flood", { count })
        : t("mines.said.opened", { content: nameOf(first.count) }),
    );
  } else if (event.type === "flag") {
    say(t(event.on ? "mines.said.flagged" : "mines.said.unflagged", { left }));
  }
}

/**
 * All but the words, which a running replay would bury a listener in.
 * @type {(event: MinesEvent, layers: Layers) => void}
 */
export function playFeedback(event, { frame, effects }) {
  if (event.type === "reveal") {
    playSound(event.cells.length >= FLOOD ? MINES_SOUNDS.flood : MINES_SOUNDS.open);
  } else if (event.type === "flag") {
    playSound(event.on ? MINES_SOUNDS.flag : MINES_SOUNDS.unflag);
  } else if (event.won) {
    playSound(SOUNDS.win);
    confetti(effects);
  } else {
    playSound([...MINES_SOUNDS.mine, ...SOUNDS.loss]);
    animate(frame, SHAKE, { duration: 320 });
  }
}
