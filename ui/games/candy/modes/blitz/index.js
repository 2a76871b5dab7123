// Blitz: the best score in two minutes, with a multiplier for a quick hand.

/** @import { ModeEntry } from "../types.js" */
import { svg } from "../../../../kit/dom.js";
import { formatNumber, t } from "../../../../text/index.js";
import { secondsLeft } from "./clock.js";

/** @type {ModeEntry} */
export const blitz = {
  name: () => t("mode.blitz"),
  description: () => t("mode.blitz.text"),
  homeProgress: ({ elapsedMs }) => t("blitz.progress", { seconds: secondsLeft(elapsedMs) }),
  homeSummary: ({ "candy.blitz": best }) => ({
    picture: lightningBolt(),
    progress: best ? t("home.best", { best: formatNumber(best) }) : t("blitz.length"),
  }),
  load: async () => (await import("./details.js")).details,
};

function lightningBolt() {
  /** @type {(color: string, drop: number) => Element} */
  const bolt = (color, drop) =>
    svg("path", {
      d: `M19 ${3.5 + drop}l-11 13h7l-2 10 11-13h-7z`,
      fill: color,
      stroke: color,
      "stroke-width": 3,
    });
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "stroke-linejoin": "round" },
    bolt("#c98a00", 1.5),
    bolt("#ffd93b", 0),
  );
}
