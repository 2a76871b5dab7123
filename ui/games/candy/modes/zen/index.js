// Zen: no limit and no loss, through stages that change the scene and the music.

/** @import { ModeEntry } from "../types.js" */
import { t } from "../../../../text/index.js";
import { cellIcon } from "../../board/pictures.js";

/** @type {ModeEntry} */
export const zen = {
  name: () => t("mode.zen"),
  description: () => t("mode.zen.text"),
  homeProgress: ({ zenStage = 1 }) =>
    t("candy.progress", { mode: t("mode.zen"), moves: t("zen.stage", { number: zenStage }) }),
  homeSummary: ({ "candy.zenStages": finished }) => ({
    picture: cellIcon({ color: "green" }),
    progress: finished
      ? t("home.best", { best: t("zen.stage", { number: finished + 1 }) })
      : t("zen.endless"),
  }),
  load: async () => (await import("./details.js")).details,
};
