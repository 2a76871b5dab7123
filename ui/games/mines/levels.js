/** @import { MinesGrade } from "../../../types/wire.js" */
import { MINES_LEVELS } from "../../platform/constants.js";
import { t } from "../../text/index.js";

/** @typedef {{ cols: number, rows: number, mines: number }} Shape */
/** @typedef {Shape & { noGuess: boolean, grade?: MinesGrade | null }} Setup */
/** @typedef {keyof typeof MINES_LEVELS} LevelName */

export const LEVEL_NAMES = /** @type {LevelName[]} */ (Object.keys(MINES_LEVELS));
/** @type {MinesGrade[]} The easiest first. */
export const GRADES = ["easy", "tricky", "fiendish"];
/** @type {Setup} */
export const FIRST_GAME = { ...MINES_LEVELS.beginner, noGuess: false };

/**
 * @param {Shape} shape
 * @returns {LevelName | "custom"}
 */
export function levelOf({ cols, rows, mines }) {
  /** @param {Shape} level */
  const matches = (level) => level.cols === cols && level.rows === rows && level.mines === mines;
  return LEVEL_NAMES.find((name) => matches(MINES_LEVELS[name])) ?? "custom";
}

/** @param {Setup} board */
export function nameOfBoard(board) {
  const [name, { cols, rows, mines: count }] = [levelOf(board), board];
  const level =
    name === "custom" ? t("mines.level.shape", { cols, rows, count }) : t(`mines.${name}`);
  if (!board.noGuess) return level;
  if (!board.grade) return t("mines.noGuess.level", { level });
  return t("mines.grade.level", { level, grade: t(`mines.grade.${board.grade}`) });
}

/**
 * Where the profile keeps a level's best time.
 * @param {string} level
 * @param {boolean} noGuess
 * @param {MinesGrade | null} [grade]
 */
export function bestKey(level, noGuess, grade) {
  if (!noGuess) return `mines.${level}`;
  return grade ? `mines.${level}.noGuess.${grade}` : `mines.${level}.noGuess`;
}
