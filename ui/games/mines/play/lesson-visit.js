// Going from a game to a lesson, and back. A lesson's board becomes the session's current game, so
// the game that was left has to be brought back.

/** @import { MinesHint, MinesView } from "../../../../types/wire.js" */
/** @import { Face } from "../cells.js" */
import { invoke } from "../../../platform/bridge.js";
import { enter } from "../../../platform/history.js";

/** @type {{ daily: string | null, position: string, hint: MinesHint | null } | undefined} */
let left;

/**
 * @param {string} lesson
 * @param {MinesView} view
 * @param {readonly Face[]} faces
 * @param {MinesHint | null} hint The one on show.
 */
export function leaveForLesson(lesson, { daily }, faces, hint) {
  left = { daily, position: faces.join(), hint };
  return enter(`#/lesson/${lesson}`);
}

/** Brings back the daily that was left for a lesson, or else the ordinary game, if there is one. */
export async function leaveExercise() {
  const date = left?.daily;
  const games = date ? await invoke("games_in_progress", {}) : [];
  const daily = games.find(({ game, view }) => game === "mines" && view.daily === date);
  if (!daily) return invoke("mines_switch", {});
  return /** @type {MinesView} */ (
    await invoke("continue_game", { game: "mines", key: daily.key })
  );
}

/**
 * The hint that led to a lesson, if this is the position that it was about.
 * @param {readonly Face[]} faces
 */
export function takeHintLeft(faces) {
  const hint = left && left.position === faces.join() ? left.hint : null;
  left = undefined;
  return hint;
}
