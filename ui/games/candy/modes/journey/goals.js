/** @import { CandyGoal } from "../../../../../types/wire.js" */
import { el } from "../../../../kit/dom.js";
import { icon } from "../../../../kit/icons.js";
import { formatNumber, t } from "../../../../text/index.js";
import { token } from "../../board/pictures.js";

/**
 * A goal's picture, and how much of it is left.
 * @param {CandyGoal} goal
 */
export function goalChip(goal) {
  const left = goal.total - goal.done;
  return el(
    "li",
    "goal",
    emblem(goal),
    el("b", { "aria-hidden": "true" }, left > 0 ? formatNumber(left) : icon("check")),
    el("span", "unseen", wordProgress(goal)),
  );
}

/** @param {CandyGoal} goal */
export function emblem({ kind, color }) {
  if (kind === "score") return el("span", { class: "token", "aria-hidden": "true" }, icon("flag"));
  return token({ color, jelly: kind === "jelly" ? 2 : 0, ingredient: kind === "ingredients" });
}

/**
 * What a goal asks for, as a sentence.
 * @param {CandyGoal} goal
 */
export function wordAim({ kind, color, total }) {
  return t(`aim.${kind}`, { count: total, color: color ? t(`color.${color}`) : "" });
}

/** @param {CandyGoal} goal */
export function wordProgress({ kind, color, done, total }) {
  const name = color ? t(`candy.${color}`) : t(`goal.${kind}`);
  return t(done < total ? "goal.left" : "goal.met", { name, count: total - done });
}
