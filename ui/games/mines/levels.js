import { MINES_LEVELS } from "../../platform/constants.js";
import { t } from "../../text/index.js";

/** @typedef {{ cols: number, rows: number, mines: number }} Shape */
/** @typedef {Shape & { noGuess: boolean }} Setup */
/** @typedef {keyof typeof MINES_LEVELS} LevelName */

export const LEVEL_NAMES = /** @type {LevelName[]} */ (Object.keys(MINES_LEVELS));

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
  return board.noGuess ? t("mines.noGuess.level", { level }) : level;
}

/**
 * Where the profile keeps a level's best time.
 * @param {string} level
 * @param {boolean} noGuess
 */
export function bestKey(level, noGuess) {
  return noGuess ? `mines.${level}.noGuess` : `mines.${level}`;
}
