/** @import { MinesView } from "../../../types/wire.js" */
/** @import { Game, Way } from "../game.js" */
/** @import { Bests } from "../../platform/profile.js" */
/** @import { LevelName } from "./levels.js" */
import { MINES_LEVELS } from "../../platform/constants.js";
import { formatPercent, formatSeconds, t } from "../../text/index.js";
import { bestWithoutGuessing } from "./best-time.js";
import { minesPicture } from "./board/pictures.js";
import { bestKey, LEVEL_NAMES, levelOf } from "./levels.js";

/** @type {Game} */
export const mines = {
  kind: "mines",
  describeDaily: () => t("daily.mines.text"),
  loadScreen: async () => (await import("./play/screen.js")).mountMines,
  loadRecords: async () => (await import("./records.js")).minesRecords,
  loadReplay: async () => (await import("./replay.js")).minesReplay,
  loadHelp: async () => [(await import("./play/help.js")).minesHelp],
  tile: (bests) => ({
    art: minesPicture("1F1.1## 22212##"),
    ways: listWays(bests),
    link: { name: t("learn"), icon: "learn", route: "#/learn" },
  }),
  describeGame: (view) => describeGame(/** @type {MinesView} */ (view)),
};

/** @type {(bests: Bests) => Way[]} */
function listWays(bests) {
  return LEVEL_NAMES.map((level, place) => ({
    ...describeLevel(level, bests),
    picture: minesPicture(String(place + 1)),
    name: t(`mines.${level}`),
    owns: (view) => !view.daily && levelOf(/** @type {MinesView} */ (view)) === level,
    start: async () => (await import("./deal-level.js")).dealLevel(level),
  }));
}

/**
 * A level's best time, failing that its best without guessing, and failing that its size.
 * @param {LevelName} level
 * @param {Bests} bests
 */
function describeLevel(level, bests) {
  const ordinary = bests[bestKey(level, false)];
  // The first release stored 0 for a board that one click cleared.
  const ms = ordinary || bestWithoutGuessing(level, bests);
  if (!ms) return { progress: t("home.boardSize", MINES_LEVELS[level]) };
  const best = t("seconds", { seconds: formatSeconds(ms) });
  if (ordinary) return { progress: t("home.best", { best }) };
  return { progress: best, note: t("mines.noGuess") };
}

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
