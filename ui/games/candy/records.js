// Candy Match in the records.

/** @import { Category } from "../../../types/wire.js" */
/** @import { GameRecords } from "../../features/records/game.js" */
import { formatNumber, t } from "../../text/index.js";
import { candyPicture } from "./board/pictures.js";
import { starRow } from "./modes/journey/stars.js";

/**
 * @param {Category} category
 * @returns {number | null | undefined} Null for all of Journey.
 */
function levelIn(category) {
  return typeof category === "object" && "journey" in category ? category.journey : undefined;
}

/** @type {GameRecords} */
export const candyRecords = {
  art: () => candyPicture("gpb YYY rgo"),
  nameOf(category) {
    if (category === "classic") return t("mode.classic");
    if (category === "daily") return t("records.daily");
    const number = levelIn(category);
    return number ? t("journey.level", { number }) : t("mode.journey");
  },
  rankOf(category) {
    if (category === "classic") return 0;
    return category === "daily" ? 1 : 2 + (levelIn(category) ?? 0);
  },
  listedUnder: (category) => (levelIn(category) ? { journey: null } : category),
  measures: [
    {
      name: "score",
      of: ({ score }) => score,
      format: (score) => formatNumber(Math.round(score)),
    },
  ],
  describe({ category, score = 0, stars = 0, elapsedMs }) {
    const number = levelIn(category);
    const seconds = Math.floor(elapsedMs / 1000);
    return {
      figure: formatNumber(score),
      details: number
        ? [t("journey.level", { number }), starRow(stars)]
        : [t("records.duration", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 })],
    };
  },
};
