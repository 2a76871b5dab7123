// Journey: a map of levels, each with its own board, goals and stars.

/** @import { ModeEntry } from "../types.js" */
import { t } from "../../../../text/index.js";
import { levelOf } from "./level.js";
import { starsWon } from "./stars.js";

/** @type {ModeEntry} */
export const journey = {
  name: () => t("mode.journey"),
  description: () => t("mode.journey.text"),
  homeProgress: (view, moves) => t("journey.progress", { number: levelOf(view).number, moves }),
  homeBest(bests) {
    const count = starsWon(bests);
    return count > 0 ? [t("mode.journey"), t("journey.starsWon", { count })] : undefined;
  },
  load: async () => (await import("./details.js")).details,
};
