// Blitz: the best score in two minutes, with a multiplier for a quick hand.

/** @import { ModeEntry } from "../types.js" */
import { formatNumber, t } from "../../../../text/index.js";
import { cellIcon } from "../../board/pictures.js";
import { secondsLeft } from "./clock.js";

/** @type {ModeEntry} */
export const blitz = {
  name: () => t("mode.blitz"),
  description: () => t("mode.blitz.text"),
  homeProgress: ({ elapsedMs }) => t("blitz.progress", { seconds: secondsLeft(elapsedMs) }),
  homeSummary: ({ "candy.blitz": best }) => ({
    picture: cellIcon({ color: "yellow", special: "stripedRow" }),
    progress: best ? t("home.best", { best: formatNumber(best) }) : t("blitz.length"),
  }),
  load: async () => (await import("./details.js")).details,
};
