// Blitz's clock and multiplier, beside the score.

/** @import { CandyView } from "../../../../../types/wire.js" */
/** @import { ModeContext, Panel } from "../types.js" */
import { bestOrStreak } from "../../../../features/daily/streak.js";
import { stat } from "../../../../kit/controls.js";
import { el, write } from "../../../../kit/dom.js";
import { BLITZ } from "../../../../platform/constants.js";
import { formatNumber, t } from "../../../../text/index.js";
import { createMeter } from "../../play/panel.js";
import { multiplierAt, secondsLeft } from "./clock.js";

const FEW_SECONDS = 10;
const TICK_MS = 100;

/**
 * @param {ModeContext} context
 * @returns {Panel}
 */
export function createPanel({ isShowingMove, act }) {
  const score = stat(t("candy.score"), "card score");
  const meter = createMeter();
  const multiplier = el("p", "aim multiplier");
  score.element.append(meter.element, multiplier);
  const best = bestOrStreak(formatNumber);
  const time = stat(t("blitz.seconds"), "card moves");
  time.value.setAttribute("role", "timer");
  let timer = 0;
  /** @type {{ elapsedMs: number, zero: number } | undefined} Rust's last word, while the clock runs. */
  let running;

  /** @type {(view: CandyView, ms: number) => void} */
  function showTime(view, ms) {
    const times = multiplierAt(view, view.stage === "over" ? 0 : ms);
    const sinceMove = (ms - (view.blitz?.lastMoveMs ?? 0)) % BLITZ.quickMs;
    write(time.value, String(secondsLeft(ms)));
    time.element.classList.toggle("low", secondsLeft(ms) <= FEW_SECONDS);
    write(multiplier, t("blitz.multiplier", { times }));
    multiplier.classList.toggle("raised", times > 1);
    meter.show(times > 1 ? 0.99 * (1 - Math.max(0, sinceMove) / BLITZ.quickMs) : 0);
  }

  /** @type {(view: CandyView, zero: number) => void} Rust keeps the time. This counts on from its word. */
  function tick(view, zero) {
    const ms = performance.now() - zero;
    showTime(view, ms);
    timer = setTimeout(tick, TICK_MS, view, zero);
    if (ms >= BLITZ.limitMs) act({ type: "timeUp" });
  }

  return {
    elements: [score.element, best.element, time.element],
    stop: () => clearTimeout(timer),
    show(view) {
      write(score.value, formatNumber(view.score));
      best.show(view);
      clearTimeout(timer);
      const { elapsedMs, stage, paused } = view;
      if (stage !== "underway" || paused || isShowingMove()) {
        running = undefined;
        return showTime(view, elapsedMs);
      }
      // The same view may be shown again later, and must not take the clock back.
      if (running?.elapsedMs !== elapsedMs)
        running = { elapsedMs, zero: performance.now() - elapsedMs };
      tick(view, running.zero);
    },
  };
}
