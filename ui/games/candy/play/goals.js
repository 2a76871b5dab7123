/** @import { CandyCell, CandyGoal } from "../../../../types/wire.js" */
import { el, fill, write } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { formatNumber, t } from "../../../text/index.js";
import { cellIcon, elementIcon } from "../board/pictures.js";

/**
 * A goal's picture, and how much of it is left.
 * @param {CandyGoal} goal
 */
export function createGoalChip(goal) {
  const [count, spoken] = [el("b", { "aria-hidden": "true" }), el("span", "unseen")];
  /** @param {CandyGoal} now */
  const show = (now) => {
    const words = describeGoalProgress(now);
    if (words === spoken.textContent) return;
    write(spoken, words);
    if (now.done < now.total) write(count, formatNumber(now.total - now.done));
    else fill(count, icon("check"));
  };
  show(goal);
  return { element: el("li", "goal", goalIcon(goal), count, spoken), show };
}

/**
 * Whether a cell holds something that a goal still asks for.
 * @type {(cell: Partial<CandyCell>, goal: CandyGoal) => boolean}
 */
export function isWantedBy(cell, { kind, color, done, total }) {
  if (done >= total || kind === "score") return false;
  if (kind === "candies") return cell.color !== null;
  if (kind === "collect") return cell.color === color;
  if (kind === "countdown") return cell.countdown !== undefined;
  return Boolean(kind === "ingredients" ? cell.ingredient : cell[kind]);
}

/** @param {CandyGoal} goal */
export function goalIcon({ kind, color }) {
  if (kind === "score")
    return el("span", { class: "token", "aria-hidden": "true" }, icon("trophy"));
  if (kind === "collect" || kind === "candies") return cellIcon({ color });
  if (kind === "ingredients") return cellIcon({ ingredient: true });
  // Not every level has the thickest frosting, but every block ends as the thinnest.
  if (kind === "frosting") return cellIcon({ frosting: 1 });
  return kind === "jelly" ? cellIcon({ jelly: 2 }) : elementIcon(kind);
}

/**
 * What a goal asks for, as a sentence.
 * @param {CandyGoal} goal
 */
export function describeGoal({ kind, color, total }) {
  return t(`aim.${kind}`, { count: total, color: color ? t(`color.${color}`) : "" });
}

/** @param {CandyGoal} goal */
export function describeGoalProgress({ kind, color, done, total }) {
  const name = color ? t(`candy.${color}`) : t(`goal.${kind}`);
  return t(done < total ? "goal.left" : "goal.met", { name, count: total - done });
}
