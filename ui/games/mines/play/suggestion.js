// What to try after a win.

/** @import { MinesView } from "../../../../types/wire.js" */
/** @import { Setup } from "../levels.js" */
import { button } from "../../../kit/controls.js";
import { inOrder, invoke } from "../../../platform/bridge.js";
import { MINES_LEVELS } from "../../../platform/constants.js";
import { enter } from "../../../platform/history.js";
import { t } from "../../../text/index.js";
import { GRADES, levelOf } from "../levels.js";

/** @type {Partial<Record<string, "intermediate" | "expert">>} */
const NEXT_LEVEL = { beginner: "intermediate", intermediate: "expert" };

/**
 * A lesson for a player who needed help; otherwise a harder grade or the next level; and drills
 * when there is nothing harder. A daily's button leads to the calendar, so it gets no suggestion.
 * Nor does an ordinary win by someone who keeps to this level.
 * @param {MinesView} view
 * @param {{ startWith: (change: Partial<Setup>) => unknown, openLesson: (id: string) => unknown }} ways
 */
export async function suggestNext(view, { startWith, openLesson }) {
  if (view.daily) return null;
  const lesson = view.assisted && (await inOrder(() => invoke("learn_map", {}))).suggested;
  if (lesson) return offer(t("mines.next.lesson"), () => openLesson(lesson));
  if (view.best !== null && !view.newBest) return null;

  const level = NEXT_LEVEL[levelOf(view)];
  const grade = harderGrade(view, level === undefined);
  if (grade) {
    const label = t("mines.next", { name: t(`mines.grade.${grade}`) });
    return offer(label, () => startWith({ grade }));
  }
  if (level) {
    const label = t("mines.next", { name: t(`mines.${level}`) });
    return offer(label, () => startWith(MINES_LEVELS[level]));
  }
  return offer(t("mines.next.drill"), () => enter("#/drill/mixed"));
}

/**
 * A no-guess player who has chosen no grade hears of the hardest once there is no next level.
 * @param {MinesView} view
 * @param {boolean} isLastLevel
 */
function harderGrade({ noGuess, grade }, isLastLevel) {
  if (grade) return GRADES.at(GRADES.indexOf(grade) + 1);
  return noGuess && isLastLevel ? "fiendish" : undefined;
}

/** @type {(label: string, choose: () => unknown) => HTMLElement} */
function offer(label, choose) {
  return button(label, choose, { icon: "next", look: "suggestion" });
}
