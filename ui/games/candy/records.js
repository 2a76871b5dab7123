// Candy Match in the records.

/** @import { GameRecords } from "../../features/records/game.js" */
/** @import { Modes } from "./modes/types.js" */
import { formatNumber, t } from "../../text/index.js";
import { candyPicture } from "./board/pictures.js";
import { modeOfCategory } from "./modes/load.js";

/** More than any mode has categories, so that each mode's are listed together. */
const RANKS_PER_MODE = 1e6;

/**
 * @param {Modes} modes
 * @returns {GameRecords}
 */
export function candyRecords(modes) {
  return {
    art: () => candyPicture("gpb YYY rgo"),
    nameOf: (category) => modeOfCategory(modes, category).categoryName(category),
    rankOf(category) {
      const mode = modeOfCategory(modes, category);
      return Object.values(modes).indexOf(mode) * RANKS_PER_MODE + mode.categoryRank(category);
    },
    listedUnder: (category) => modeOfCategory(modes, category).listedUnder(category),
    formatBest: formatNumber,
    isLowerBetter: false,
    isNeverLost: (category) => modeOfCategory(modes, category).isNeverLost,
    isUnranked: (category) => !modeOfCategory(modes, category).isScored,
    nameOfAverage: (of) => t("records.average", { of }),
    measures: [
      {
        name: "score",
        of: ({ score }) => score,
        format: (score) => formatNumber(Math.round(score)),
      },
    ],
    describe(summary) {
      const mode = modeOfCategory(modes, summary.category);
      return {
        figure: mode.isScored
          ? formatNumber(summary.score ?? 0)
          : mode.categoryName(summary.category),
        details: mode.recordDetails(summary),
      };
    },
  };
}
