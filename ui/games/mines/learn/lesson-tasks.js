// What each board of a lesson asks for, and what is said once it is done.

/** @import { MinesSkill } from "../../../../types/wire.js" */
/** @import { MinesBoardView } from "../board/view.js" */
/** @import { Move } from "./device.js" */
/** @import { ExerciseView, Task } from "./exercise-screen.js" */
/** @import { Message } from "./message-card.js" */
import { t } from "../../../text/index.js";
import { explainProof } from "./replies.js";

/** @type {Record<MinesSkill, Move>} */
const MOVES = {
  numbers: "open",
  forcedMine: "flag",
  flagging: "flag",
  safeCell: "open",
  chord: "chord",
  wholeBoard: "any",
  safestGuess: "open",
  savingClicks: "any",
};

/** A pattern's three boards. */
const STAGES = /** @type {const} */ (["see", "try", "clear"]);

/** @param {ExerciseView["exercise"]} exercise */
const skillOf = ({ lesson }) => /** @type {MinesSkill} */ (lesson);

/**
 * @param {ExerciseView} view
 * @param {MinesBoardView} board
 * @returns {Task}
 */
export function describeTask({ exercise }, board) {
  const { pattern, proof, targets, mostClicks } = exercise;
  if (!pattern) {
    const skill = skillOf(exercise);
    const text = t(`learn.${skill}.task`, { most: mostClicks ?? 0 });
    // Only the number is marked: what follows from it is left to the player.
    const isAboutTargets = proof?.cells.every((at) => targets.includes(at));
    return {
      message: { tone: "task", title: t(`learn.${skill}.title`), text },
      move: MOVES[skill],
      marks: proof && isAboutTargets ? { ...proof, cells: [], known: [] } : null,
    };
  }
  const stage = STAGES[exercise.board];
  const title = t(`learn.${stage}`);
  const rule = t(`learn.rule.${pattern}`);
  if (stage === "see") {
    return {
      message: { tone: "task", title, text: rule, explanation: explainProof(proof, board) },
      move: proof?.verdict === "mine" ? "flag" : "open",
    };
  }
  const text = stage === "try" ? rule : t("learn.clear.task");
  return { message: { tone: "task", title, text }, move: "any" };
}

/**
 * @param {ExerciseView} view
 * @returns {Message}
 */
export function describeEnd({ exercise, status }) {
  const { pattern, clicks, mostClicks, board, boards } = exercise;
  const figures = { clicks, most: mostClicks ?? 0 };
  if (status === "lost")
    return { tone: "wrong", title: t("learn.tooMany"), text: t("learn.tooMany.text", figures) };
  const isLast = boards > 1 && board === boards - 1;
  return {
    tone: "right",
    title: t(isLast ? "learn.lessonDone" : "learn.right"),
    text: t(`learn.${pattern ? STAGES[board] : skillOf(exercise)}.done`, figures),
  };
}
