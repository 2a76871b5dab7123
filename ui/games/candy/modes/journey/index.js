// Journey: a map of levels, each with its own board, goals and stars.

/** @import { Bests } from "../../../../platform/profile.js" */
/** @import { WaySummary } from "../../../game.js" */
/** @import { ModeEntry } from "../types.js" */
import { svg } from "../../../../kit/dom.js";
import { t } from "../../../../text/index.js";
import { LANDS, LEVELS_PER_LAND } from "./lands.js";
import { levelOf } from "./level.js";

const LEVEL_COUNT = LANDS.length * LEVELS_PER_LAND;

/** @type {ModeEntry} */
export const journey = {
  name: () => t("mode.journey"),
  description: () => t("mode.journey.text"),
  homeProgress: (view, moves) => t("journey.progress", { number: levelOf(view).number, moves }),
  homeSummary,
  load: async () => (await import("./details.js")).details,
};

/** @type {(bests: Bests) => WaySummary} */
function homeSummary(bests) {
  const picture = foldedMap();
  // Every win earns a star.
  const won = Object.entries(bests).filter(
    ([key, stars]) => key.startsWith("candy.stars.") && stars,
  );
  if (won.length === 0) return { picture, progress: t("home.levels", { count: LEVEL_COUNT }) };
  return {
    picture,
    progress: t("home.levelsWon", { won: won.length, total: LEVEL_COUNT }),
    note: t("journey.starsWon", { count: won.reduce((sum, [, stars = 0]) => sum + stars, 0) }),
    completed: won.length / LEVEL_COUNT,
  };
}

function foldedMap() {
  /** @type {(d: string, color: string) => Element} */
  const panel = (d, color) => svg("path", { d, fill: color, stroke: color, "stroke-width": 2 });
  return svg(
    "svg",
    { viewBox: "0 0 32 32", "stroke-linecap": "round", "stroke-linejoin": "round" },
    panel("M2 8l9-3v20l-9 3zM21 8l9-3v20l-9 3z", "#ffe9b8"),
    panel("M11 5l10 3v20l-10-3z", "#f5c877"),
    svg("path", {
      d: "M6 22c2-9 7-7 9-4s6 2 8-2",
      fill: "none",
      stroke: "#8a4a22",
      "stroke-width": 2,
      "stroke-dasharray": "0.6 3.4",
    }),
    svg("circle", { cx: 25.2, cy: 12, r: 3, fill: "#e8295b" }),
  );
}
