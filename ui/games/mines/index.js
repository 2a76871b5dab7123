/** @import { MinesView } from "../../../types/wire.js" */
/** @import { Game, Way } from "../game.js" */
/** @import { Bests } from "../../platform/profile.js" */
/** @import { LevelName, Setup } from "./levels.js" */
import { inOrder, invoke } from "../../platform/bridge.js";
import { MINES_LEVELS } from "../../platform/constants.js";
import { formatPercent, formatSeconds, t } from "../../text/index.js";
import { minesPicture } from "./board/pictures.js";
import { bestKey, FIRST_GAME, LEVEL_NAMES, levelOf } from "./levels.js";

/** @type {Game} */
export const mines = {
  kind: "mines",
  describeDaily: () => t("daily.mines.text"),
  loadScreen: async () => (await import("./play/screen.js")).mountMines,
  loadRecords: async () => (await import("./records.js")).minesRecords,
  loadReplay: async () => (await import("./replay.js")).minesReplay,
  loadHelp: async () => [(await import("./play/help.js")).minesHelp],
  tile: async (bests) => ({
    art: minesPicture("1F1.1## 22212##"),
    ways: listWays(bests, (await inOrder(() => invoke("mines_standard", {}))) ?? FIRST_GAME),
    link: { name: t("learn"), icon: "learn", route: "#/learn" },
  }),
  describeGame: (view) => describeGame(/** @type {MinesView} */ (view)),
};

/** @type {(bests: Bests, last: Setup) => Way[]} */
function listWays(bests, last) {
  return LEVEL_NAMES.map((level, place) => ({
    ...describeLevel(level, bests, last),
    picture: minesPicture(String(place + 1)),
    name: t(`mines.${level}`),
    owns: (view) => !view.daily && levelOf(/** @type {MinesView} */ (view)) === level,
    start: async () => (await import("./deal-level.js")).dealLevel(level),
  }));
}

/**
 * The best time of the game that a level's button deals, and failing that its size.
 * @param {LevelName} level
 * @param {Bests} bests
 * @param {Setup} last The button keeps its No guessing and its grade.
 */
function describeLevel(level, bests, { noGuess, grade }) {
  const ms = bests[bestKey(level, noGuess, grade)];
  const note = noGuess ? t("mines.noGuess") : undefined;
  // The first release stored 0 for a board that one click cleared.
  if (!ms) return { progress: t("home.boardSize", MINES_LEVELS[level]), note };
  const best = t("seconds", { seconds: formatSeconds(ms) });
  return { progress: noGuess ? best : t("home.best", { best }), note };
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
