// The counter, the clock and the best time.

/** @import { MinesView } from "../../../../types/wire.js" */
import { bestOrStreak } from "../../../features/daily/streak.js";
import { stat } from "../../../kit/controls.js";
import { el, write } from "../../../kit/dom.js";
import { formatSeconds, t } from "../../../text/index.js";
import { levelOf } from "../levels.js";

/** On the three levels. A custom board can take far longer. */
const MOST_SECONDS = 999;

/**
 * What the counter shows, which too many flags take below zero.
 * @type {(view: MinesView, flags: number) => string}
 */
export const minesLeft = ({ mines }, flags) => String(mines - flags).replace("-", "−");

/** @param {AbortSignal} signal */
export function createPanel(signal) {
  const counter = stat(t("mines.mines"), "card counter");
  const time = stat(t("mines.time"), "card time");
  const best = bestOrStreak(formatSeconds);
  time.value.setAttribute("role", "timer");
  let timer = 0;
  let mostSeconds = MOST_SECONDS;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /**
   * Rust keeps the time. This only counts on from its last word, waking once a second.
   * @param {number} zero The moment, on the page's clock, when the game's clock read zero.
   * @param {number} ms
   * @param {boolean} running
   */
  const tick = (zero, ms, running) => {
    write(time.value, String(Math.min(mostSeconds, Math.floor(ms / 1000))));
    if (running)
      timer = setTimeout(() => tick(zero, performance.now() - zero, true), 1001 - (ms % 1000));
  };

  return {
    element: el("div", "stats", counter.element, time.element, best.element),
    /**
     * @param {MinesView} view
     * @param {number} flags
     */
    show(view, flags) {
      write(counter.value, minesLeft(view, flags));
      best.show(view);
      mostSeconds = levelOf(view) === "custom" ? Infinity : MOST_SECONDS;
      clearTimeout(timer);
      tick(
        performance.now() - view.elapsedMs,
        view.elapsedMs,
        view.stage === "underway" && !view.paused,
      );
    },
  };
}
