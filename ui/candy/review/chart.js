// A game move by move: its score against what its swaps could expect, and under that their costs.

/** @import { CandyReview } from "../../../types/wire.js" */
import { el, setVars, svg } from "../../shell/dom.js";
import { formatNumber, t } from "../../text/index.js";

/** @param {CandyReview} review */
export function chart({ moves, score, skill, costliest }) {
  const top = Math.max(score, skill);
  const dearest = Math.max(...moves.map(({ cost }) => cost));
  /** @param {"points" | "expected"} measure */
  const line = (measure) => {
    let sum = 0;
    const corners = moves.map((move, index) => {
      sum += move[measure];
      return `L${index + 1} ${top - sum}`;
    });
    return `M0 ${top}${corners.join("")}`;
  };
  const lines = svg(
    "svg",
    { viewBox: `0 0 ${moves.length} ${top}`, preserveAspectRatio: "none" },
    svg("path", { class: "area", d: `${line("points")}V${top}z` }),
    svg("path", { class: "expected", d: line("expected") }),
    svg("path", { class: "scored", d: line("points") }),
  );
  const bars = moves.map(({ points, expected, bestExpected, cost }, index) => {
    const rank = costliest.findIndex((mistake) => mistake.index === index);
    const title = t("review.move.detail", {
      number: index + 1,
      points,
      expected,
      bestExpected,
      cost,
    });
    const bar =
      cost > 0 &&
      setVars(el("i", {}, rank >= 0 && el("b", "rank", formatNumber(rank + 1))), {
        share: cost / dearest,
      });
    return el("span", { title }, bar);
  });
  const label = t("review.chart", { score, skill });
  const keys = /** @type {const} */ (["scored", "expected", "cost"]);
  return el(
    "figure",
    "card chart",
    el(
      "div",
      { role: "img", "aria-label": label },
      el("div", "lines", el("small", {}, formatNumber(top)), lines),
      el("div", "costs", ...bars),
      el(
        "div",
        "axis",
        ...[...new Set([1, moves.length])].map((number) =>
          el("small", {}, t("review.move", { number })),
        ),
      ),
    ),
    el("figcaption", {}, ...keys.map((key) => el("span", key, t(`review.key.${key}`)))),
  );
}
