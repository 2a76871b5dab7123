// Puzzles: clear the whole board in a few moves.

/** @import { ModeEntry } from "../types.js" */
import { PUZZLES } from "../../../../platform/constants.js";
import { t } from "../../../../text/index.js";
import { cellIcon } from "../../board/pictures.js";
import { isSolved, NUMBERS, nameOfPuzzle } from "./names.js";

/** @type {ModeEntry} */
export const puzzle = {
  name: () => t("mode.puzzle"),
  description: () => t("mode.puzzle.text"),
  homeProgress: (view, moves) => t("candy.progress", { mode: nameOfPuzzle(view), moves }),
  homeDetail: ({ cells }) =>
    t("goal.left", { name: t("goal.candies"), count: cells.filter(({ color }) => color).length }),
  homeSummary(bests) {
    const [won, total] = [
      NUMBERS.filter((number) => isSolved(bests, number)).length,
      PUZZLES.count,
    ];
    return {
      picture: cellIcon({ color: "purple" }),
      progress: won > 0 ? t("puzzle.solvedOf", { won, total }) : t("puzzle.count", { total }),
      completed: won > 0 ? won / total : undefined,
    };
  },
  load: async () => (await import("./details.js")).details,
};
