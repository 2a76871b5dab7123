/** @import { Bests } from "../../platform/profile.js" */
/** @import { LevelName } from "./levels.js" */
import { bestKey, GRADES } from "./levels.js";

/**
 * A level's best time without guessing. Failing an ungraded one, it is that of the hardest grade.
 * @param {LevelName} level
 * @param {Bests} bests
 */
export function bestWithoutGuessing(level, bests) {
  const grades = [null, ...[...GRADES].reverse()];
  return grades.map((grade) => bests[bestKey(level, true, grade)]).find(Boolean);
}
