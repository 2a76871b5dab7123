// Puzzles: clear the whole board in a few moves.

/** @import { CandyView } from "../../../../../types/wire.js" */
/** @import { Bests } from "../../../../platform/profile.js" */
/** @import { ModeEntry } from "../types.js" */
import { shortDay } from "../../../../features/daily/dates.js";
import { PUZZLES } from "../../../../platform/constants.js";
import { t } from "../../../../text/index.js";
import { cellIcon } from "../../board/pictures.js";

export const NUMBERS = Array.from({ length: PUZZLES.count }, (_, place) => place + 1);

/** @type {(bests: Bests, number: number) => boolean} */
export const isSolved = (bests, number) => Boolean(bests[`candy.puzzle.${number}`]);

/** @param {CandyView} view */
export function nameOfPuzzle({ puzzle }) {
  if (puzzle && "date" in puzzle) return t("puzzle.daily.of", { day: shortDay(puzzle.date) });
  return t("puzzle.number", { number: puzzle?.number ?? 0 });
}

/** @type {ModeEntry} */
export const puzzle = {
  name: () => t("mode.puzzle"),
  description: () => t("mode.puzzle.text"),
  homeProgress: (view, moves) => t("candy.progress", { mode: nameOfPuzzle(view), moves }),
  homeSummary(bests) {
    const [won, total] = [NUMBERS.filter((number) => isSolved(bests, number)).length, PUZZLES.count];
    return {
      picture: cellIcon({ color: "purple" }),
      progress: won > 0 ? t("puzzle.solvedOf", { won, total }) : t("puzzle.count", { total }),
      completed: won > 0 ? won / total : undefined,
    };
  },
  load: async () => (await import("./details.js")).details,
};
