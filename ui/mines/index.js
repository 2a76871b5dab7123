/** @import { Game, Tile } from "../shell/home.js" */
import { formatSeconds, t } from "../text/index.js";
import { minesHelp, minesPicture } from "./help.js";
import { LEVEL_NAMES, levelOf } from "./levels.js";
import { mountMines } from "./screen.js";

/** @type {Game} */
export const mines = {
  kind: "mines",
  mount: mountMines,
  help: minesHelp,
  tile: ({ mines: view }, bests) => ({
    art: minesPicture("1F1.1## 22212## 1F#####"),
    bests: LEVEL_NAMES.flatMap((name) => {
      const ms = bests[`mines.${name}`];
      /** @type {Tile["bests"]} */
      const line =
        ms === undefined
          ? []
          : [[t(`mines.${name}`), t("seconds", { seconds: formatSeconds(ms) })]];
      return line;
    }),
    progress:
      view?.stage === "underway" &&
      t("mines.progress", {
        level: t(`mines.${levelOf(view)}`),
        seconds: Math.floor(view.elapsedMs / 1000),
      }),
  }),
};
