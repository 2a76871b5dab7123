/** @import { MinesReview, MinesView } from "../../../../types/wire.js" */
import { openDialog } from "../../../kit/dialog.js";
import { el } from "../../../kit/dom.js";
import {
  formatHundredths,
  formatNumber,
  formatPercent,
  formatSeconds,
  t,
} from "../../../text/index.js";

/**
 * A win's figures, each with its meaning.
 * @param {MinesView} view
 * @param {MinesReview} review
 */
export function openFigures({ elapsedMs }, review) {
  const { threeBv, clicks, threeBvPerSecond: pace, efficiency, hardestStep } = review;
  return openDialog("mines-figures", () => {
    const figures = /** @type {const} */ ([
      ["time", t("seconds", { seconds: formatSeconds(elapsedMs) })],
      ["clicks", formatNumber(clicks)],
      ["threeBv", formatNumber(threeBv)],
      ["pace", pace === null ? "–" : formatHundredths(pace)],
      ["efficiency", efficiency === null ? "–" : formatPercent(efficiency)],
      ["hardest", t(`mines.step.${hardestStep}`)],
    ]);
    const rows = figures.map(([name, value]) =>
      el(
        "div",
        "row",
        el("dt", {}, t(`mines.result.${name}`)),
        el("dd", "figure", value),
        el("dd", "soft meaning", t(`mines.result.${name}.text`)),
      ),
    );
    return { title: t("mines.figures.title"), body: [el("dl", "card rows", ...rows)] };
  });
}
