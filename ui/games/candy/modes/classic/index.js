// Classic: reach a target of the player's choice, and play on for a best.

/** @import { ModeEntry } from "../types.js" */
import { CLASSIC } from "../../../../platform/constants.js";
import { formatNumber, t } from "../../../../text/index.js";
import { cellIcon } from "../../board/pictures.js";

/** @type {ModeEntry} */
export const classic = {
  name: () => t("mode.classic"),
  description: () => t("mode.classic.text"),
  homeSummary: ({ "candy.classic": best }) => ({
    picture: cellIcon({ color: "red" }),
    progress:
      best === undefined
        ? t("home.moves", { count: CLASSIC.moves })
        : t("home.best", { best: formatNumber(best) }),
  }),
  load: async () => (await import("./details.js")).details,
};
