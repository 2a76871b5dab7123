// A game move by move: its score against what its swaps could expect, and under that their costs.

/** @import { CandyReview } from "../../../../../../types/wire.js" */
/** @import { Point } from "../../../../../kit/chart/plot.js" */
import { area, axis, legend, line, plot } from "../../../../../kit/chart/plot.js";
import { makeSlider } from "../../../../../kit/chart/slider.js";
import { el, setVars } from "../../../../../kit/dom.js";
import { formatNumber, t } from "../../../../../text/index.js";

/** @param {CandyReview} review */
export function chart({ moves, score, skill, costliest }) {
  const top = Math.max(score, skill);
  const highestCost = Math.max(...moves.map(({ cost }) => cost));
  /** @type {(measure: "points" | "expected") => Point[]} */
  const running = (measure) => {
    let sum = 0;
    return [0, ...moves.map((move) => move[measure])].map((points, played) => {
      sum += points;
      return [played / moves.length, sum / top];
    });
  };
  const scored = running("points");
  const lines = plot(area(scored), line(running("expected"), "expected"), line(scored, "scored"));
  const bars = moves.map(({ cost }, index) => {
    const rank = costliest.findIndex((mistake) => mistake.index === index);
    const bar =
      cost > 0 &&
      setVars(el("i", {}, rank >= 0 && el("b", "rank", formatNumber(rank + 1))), {
        share: cost / highestCost,
      });
    return el("span", {}, bar);
  });
  const label = t("review.chart", { score, skill });
  const keys = /** @type {const} */ (["scored", "expected", "cost"]);
  const canvas = el(
    "div",
    { class: "readable", role: "slider", tabindex: 0, "aria-label": label },
    el("div", "lines", el("small", {}, formatNumber(top)), lines),
    el("div", "costs", ...bars),
  );
  const reading = el("p", { class: "reading", "aria-hidden": "true" });
  makeSlider(canvas, moves.length - 1, (index) => {
    reading.textContent = t("review.move.detail", { ...moves[index], number: index + 1 });
    canvas.setAttribute("aria-valuetext", reading.textContent);
    setVars(canvas, { x: (index + 0.5) / moves.length });
  });
  return el(
    "figure",
    "card chart",
    canvas,
    axis([...new Set([1, moves.length])].map((number) => t("review.move", { number }))),
    reading,
    legend(keys.map((key) => [key, t(`review.key.${key}`)])),
  );
}
