/** @import { CandyGoal } from "../../../../types/wire.js" */
import { el } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { formatNumber, t } from "../../../text/index.js";
import { cellIcon } from "../board/pictures.js";

/**
 * A goal's picture, and how much of it is left.
 * @param {CandyGoal} goal
 */
export function goalChip(goal) {
  const left = goal.total - goal.done;
  return el(
    "li",
    "goal",
    goalIcon(goal),
    el("b", { "aria-hidden": "true" }, left > 0 ? formatNumber(left) : icon("check")),
    el("span", "unseen", describeGoalProgress(goal)),
  );
}

/** @param {CandyGoal} goal */
export function goalIcon({ kind, color }) {
  if (kind === "score") return el("span", { class: "token", "aria-hidden": "true" }, icon("flag"));
  return cellIcon({ color, jelly: kind === "jelly" ? 2 : 0, ingredient: kind === "ingredients" });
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
