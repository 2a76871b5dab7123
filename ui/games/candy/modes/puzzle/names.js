// The puzzles' numbers and names, and which are solved.

/** @import { CandyView } from "../../../../../types/wire.js" */
/** @import { Bests } from "../../../../platform/profile.js" */
import { shortDay } from "../../../../features/daily/dates.js";
import { PUZZLES } from "../../../../platform/constants.js";
import { t } from "../../../../text/index.js";

export const NUMBERS = Array.from({ length: PUZZLES.count }, (_, place) => place + 1);

/** @type {(bests: Bests, number: number) => boolean} */
export const isSolved = (bests, number) => Boolean(bests[`candy.puzzle.${number}`]);

/** @param {CandyView} view */
export function nameOfPuzzle({ puzzle }) {
  if (puzzle && "date" in puzzle) return t("puzzle.daily.of", { day: shortDay(puzzle.date) });
  return t("puzzle.number", { number: puzzle?.number ?? 0 });
}
