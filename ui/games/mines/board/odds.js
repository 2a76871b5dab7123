// Each covered cell's chance of being a mine, written on the cell and into its label.

/** @import { MinesBoard } from "./board.js" */
import { formatPercent, t } from "../../../text/index.js";

/**
 * Never rounds to 0 or 100, which are kept for certainty.
 * @param {number} chance
 */
function wholePercent(chance) {
  const percent = Math.round(chance * 100);
  return chance > 0 && chance < 1 ? Math.max(1, Math.min(99, percent)) : percent;
}

/** @param {number} percent */
function bandOf(percent) {
  if (percent === 0) return "none";
  if (percent === 100) return "certain";
  return percent < 15 ? "low" : percent < 40 ? "middle" : "high";
}

/**
 * @param {HTMLElement} cell
 * @param {number} chance
 */
export function paintChance({ dataset }, chance) {
  const percent = wholePercent(chance);
  Object.assign(dataset, { odds: percent, risk: bandOf(percent) });
}

/**
 * Touches only the cells whose figure changes, since a board may have ten thousand.
 * @param {MinesBoard} board
 * @param {{ exact: boolean, odds: (number | null)[] } | null} survey Null takes the figures off.
 */
export function paintOdds(board, survey) {
  const { cells, element } = board.grid;
  const estimated = survey?.exact === false;
  const reworded = element.classList.contains("estimated") !== estimated;
  element.classList.toggle("estimated", estimated);
  cells.forEach(({ dataset }, at) => {
    const chance = survey?.odds[at] ?? null;
    if (chance === null) {
      if (dataset.odds === undefined) return;
      delete dataset.odds;
      delete dataset.risk;
      board.remark("odds", at);
      return;
    }
    const percent = wholePercent(chance);
    if (dataset.odds === String(percent) && !reworded) return;
    paintChance(cells[at], chance);
    const risk = wordRisk(chance, !estimated || percent % 100 === 0);
    board.remark("odds", at, t("mines.odds.cell", { risk }));
  });
}

/**
 * @param {number} chance
 * @param {boolean} exact
 */
export function wordRisk(chance, exact) {
  const percent = formatPercent(wholePercent(chance) / 100);
  return exact ? percent : t("mines.about", { percent });
}
