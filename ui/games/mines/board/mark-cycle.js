// Marking a cell: a flag, then a question mark if the player has asked for those, then nothing.

/** @import { MinesAction } from "../../../../types/wire.js" */
/** @import { Look } from "../cells.js" */
/** @import { MinesRenderer } from "./renderer.js" */
import { settings } from "../../../platform/profile.js";

/**
 * @param {MinesRenderer} renderer
 * @param {(action: MinesAction) => Promise<void>} send Resolves once the board shows the result.
 * @returns {(cell: number) => Promise<void>} Gives a cell its next mark.
 */
export function markCycle(renderer, send) {
  /**
   * What cells will show once Rust has answered, since a second click may come before that.
   * @type {Map<number, { look: Look }>}
   */
  const awaited = new Map();

  return async (cell) => {
    if (!settings.questionMarks || renderer.isExercise) return send({ type: "flag", cell });
    const look = awaited.get(cell)?.look ?? renderer.lookOf(cell);
    /** @type {{ look: Look }} */
    const next = { look: look === "covered" ? "flag" : look === "flag" ? "question" : "covered" };
    awaited.set(cell, next);
    await send({ type: look === "covered" ? "flag" : "question", cell });
    if (awaited.get(cell) === next) awaited.delete(cell);
  };
}
