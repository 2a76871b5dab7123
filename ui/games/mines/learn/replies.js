// What is said of a move that an exercise did not take.

/** @import { MinesAction, MinesEvent, MinesExercise, MinesGoal, MinesProof } from "../../../../types/wire.js" */
/** @import { MinesBoardView } from "../board/view.js" */
/** @import { Message } from "./message-card.js" */
import { t } from "../../../text/index.js";
import { describeRisk } from "../cells.js";
import { explainHint } from "../play/explain.js";

/** @typedef {Extract<MinesEvent, { type: "unproved" }>} Unproved */

/**
 * @param {MinesProof | null} proof
 * @param {MinesBoardView} board
 */
export function explainProof(proof, board) {
  return proof ? explainHint({ ...proof, unflag: false }, board, true) : undefined;
}

/**
 * @param {Unproved} refusal
 * @param {MinesAction} action
 * @param {MinesGoal} goal
 */
function reasonFor({ risk }, { type }, goal) {
  if (risk === 1) return "mine";
  if (type === "flag") return risk === 0 ? "safe" : "maybeSafe";
  return goal === "safestGuess" ? "riskier" : "maybeMine";
}

/**
 * @param {Unproved} refusal
 * @param {MinesAction} action
 * @param {MinesExercise} exercise
 * @param {MinesBoardView} board
 * @returns {Message}
 */
export function explainRefusal(refusal, action, { goal, refutation }, board) {
  const reason = reasonFor(refusal, action, goal);
  return {
    tone: "wrong",
    title: t(`learn.refused.${reason}`),
    text: t(`learn.refused.${reason}.text`, { risk: describeRisk(refusal.risk, true) }),
    explanation: explainProof(refutation, board),
  };
}

/**
 * Why a move changed nothing, where the player may have expected it to.
 * @param {MinesAction} action
 * @param {MinesBoardView} board
 * @returns {Message | null}
 */
export function explainNoChange({ cell }, board) {
  const { faces } = board;
  if (faces[cell] === "flag")
    return { tone: "hint", title: t("learn.flagStays"), text: t("learn.flagStays.text") };
  if (board.around(cell).some((at) => faces[at] === "covered"))
    return { tone: "hint", title: t("learn.needsFlags"), text: t("learn.needsFlags.text") };
  return null;
}
