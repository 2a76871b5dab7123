// Classic: reach a target of the player's choice, and play on for a best.

/** @import { ModeEntry } from "../types.js" */
import { formatNumber, t } from "../../../../text/index.js";

/** @type {ModeEntry} */
export const classic = {
  name: () => t("mode.classic"),
  description: () => t("mode.classic.text"),
  homeBest(bests) {
    const best = bests["candy.classic"];
    return best === undefined ? undefined : [t("best"), formatNumber(best)];
  },
  load: async () => (await import("./details.js")).details,
};
