// Each covered cell's chance of being a mine, written on the cell and into its label.

/** @import { MinesRenderer } from "./renderer.js" */
import { t } from "../../../text/index.js";
import { describeRisk, wholePercent } from "../cells.js";
import { paintChance } from "./paint.js";

/**
 * Touches only the cells whose figure changes, since a board may have ten thousand.
 * @param {MinesRenderer} renderer
 * @param {{ exact: boolean, odds: (number | null)[] } | null} chances Null takes the figures off.
 */
export function paintOdds(renderer, chances) {
  const { cells, element } = renderer.grid;
  const estimated = chances?.exact === false;
  const reworded = element.classList.contains("estimated") !== estimated;
  element.classList.toggle("estimated", estimated);
  cells.forEach(({ dataset }, at) => {
    const chance = chances?.odds[at] ?? null;
    if (chance === null) {
      if (dataset.odds === undefined) return;
      delete dataset.odds;
      delete dataset.risk;
      renderer.addToLabel("odds", at);
      return;
    }
    const percent = wholePercent(chance);
    if (dataset.odds === String(percent) && !reworded) return;
    paintChance(cells[at], chance);
    const risk = describeRisk(chance, !estimated || percent % 100 === 0);
    renderer.addToLabel("odds", at, t("mines.odds.cell", { risk }));
  });
}
