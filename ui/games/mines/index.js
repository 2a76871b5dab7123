/** @import { MinesView } from "../../../types/wire.js" */
/** @import { Game, Tile } from "../game.js" */
/** @import { Bests } from "../../platform/profile.js" */
import { formatPercent, formatSeconds, t } from "../../text/index.js";
import { minesPicture } from "./board/pictures.js";
import { bestKey, LEVEL_NAMES, levelOf } from "./levels.js";

/** @type {(bests: Bests, noGuess: boolean) => Tile["bests"]} */
function bestTimes(bests, noGuess) {
  return LEVEL_NAMES.flatMap((name) => {
    const ms = bests[bestKey(name, noGuess)];
    // The first release stored 0 for a board that one click cleared.
    if (!ms) return [];
    const level = t(`mines.${name}`);
    const time = t("seconds", { seconds: formatSeconds(ms) });
    return [[noGuess ? t("mines.noGuess.level", { level }) : level, time]];
  });
}

/** @type {Game} */
export const mines = {
  kind: "mines",
  describeDaily: () => t("daily.mines.text"),
  loadScreen: async () => (await import("./play/screen.js")).mountMines,
  loadRecords: async () => (await import("./records.js")).minesRecords,
  loadReplay: async () => (await import("./replay.js")).minesReplay,
  loadHelp: async () => [(await import("./play/help.js")).minesHelp],
  tile: (bests) => ({
    art: minesPicture("1F1.1## 22212## 1F#####"),
    bests: [...bestTimes(bests, false), ...bestTimes(bests, true)],
  }),
  describeGame: (view) => describeGame(/** @type {MinesView} */ (view)),
};

/** @param {MinesView} view */
function describeGame(view) {
  const opened = view.cells.filter((cell) => typeof cell === "number").length;
  // Rounded down, so that an unfinished board is never at 100%.
  const percent = Math.floor((100 * opened) / (view.cells.length - view.mines));
  return {
    progress: t("mines.progress", {
      level: t(view.daily ? "daily.one" : `mines.${levelOf(view)}`),
      seconds: Math.floor(view.elapsedMs / 1000),
    }),
    detail: t("mines.progress.cleared", { percent: formatPercent(percent / 100) }),
  };
}
