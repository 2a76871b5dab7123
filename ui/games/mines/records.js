// Minesweeper in the records.

/** @import { Category } from "../../../types/wire.js" */
/** @import { GameRecords } from "../../features/records/game.js" */
import { formatHundredths, formatSeconds, t } from "../../text/index.js";
import { minesPicture } from "./board/pictures.js";
import { GRADES, LEVEL_NAMES, levelOf, nameOfBoard } from "./levels.js";
import { minesProgress } from "./progress.js";

/** A board is ranked with guessing, without, and then at each grade. */
const RANKS_PER_BOARD = 2 + GRADES.length;

/** @param {Category} category Any that has no board is the daily. */
function boardIn(category) {
  return typeof category === "object" && "board" in category ? category.board : undefined;
}

/** @param {number} ms */
function formatTime(ms) {
  return t("seconds", { seconds: formatSeconds(ms) });
}

/** @type {GameRecords} */
export const minesRecords = {
  art: () => minesPicture("F1. 22. #1."),
  nameOf(category) {
    const board = boardIn(category);
    return board ? nameOfBoard(board) : t("records.daily");
  },
  /** The three levels, the daily, and then custom boards by size. */
  rankOf(category) {
    const board = boardIn(category);
    if (!board) return RANKS_PER_BOARD * LEVEL_NAMES.length;
    const name = levelOf(board);
    const place = name === "custom" ? board.cols * board.rows : LEVEL_NAMES.indexOf(name);
    const grade = board.grade ? GRADES.indexOf(board.grade) + 1 : 0;
    return RANKS_PER_BOARD * place + Number(board.noGuess) + grade;
  },
  listedUnder: (category) => category,
  formatBest: formatTime,
  isLowerBetter: true,
  nameOfAverage: (of) => t("records.average.wins", { of }),
  moreProgress: minesProgress,
  measures: [
    {
      name: "time",
      of: ({ elapsedMs }) => elapsedMs && elapsedMs / 1000,
      format: (seconds) => formatTime(Math.round(seconds * 1000)),
    },
    { name: "pace", of: ({ threeBvPerSecond }) => threeBvPerSecond, format: formatHundredths },
  ],
  describe({ outcome, elapsedMs, threeBv = 0 }) {
    const time = formatTime(elapsedMs);
    if (outcome !== "won") return { figure: t("records.hitMine"), details: [time] };
    const pace = elapsedMs > 0 ? formatHundredths((threeBv * 1000) / elapsedMs) : "–";
    return { figure: time, details: [t("records.pace", { threeBv, pace })] };
  },
};
