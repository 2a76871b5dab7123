// What Learn's screens know of the lessons. Their order and their boards are Rust's.

/** @import { MinesLesson, MinesPattern, MinesSkill } from "../../../../types/wire.js" */
/** @import { Commands } from "../../../../types/tauri.js" */
import { inOrder, invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";

/** @typedef {Commands["learn_map"]["reply"]} LearnMap */
/** @typedef {LearnMap["lessons"][number]} LessonProgress */
/** @typedef {LearnMap["patterns"][number]} PatternProgress */

export const readMap = () => inOrder(() => invoke("learn_map", {}));

/** @param {LessonProgress} lesson */
export const isDone = ({ done, boards }) => done >= boards;

/**
 * The pattern that a lesson teaches, if it teaches one.
 * @param {LearnMap} map
 * @param {string} id
 */
export function findPattern(map, id) {
  return map.patterns.find((pattern) => pattern.id === id);
}

/** @param {MinesPattern} pattern */
export const nameOfPattern = (pattern) => t(`mines.pattern.${pattern}`);

/** @type {(map: LearnMap, id: MinesLesson) => string} */
export function nameOfLesson(map, id) {
  const pattern = findPattern(map, id);
  return pattern ? nameOfPattern(pattern.id) : t(`learn.${/** @type {MinesSkill} */ (id)}`);
}

/** @param {number} ms */
export function describeTime(ms) {
  return t("seconds", { seconds: Math.round(ms / 100) / 10 });
}
