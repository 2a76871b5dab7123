// Choosing how hard the hardest step of a no-guess board is.

/** @import { MinesGrade } from "../../../../types/wire.js" */
/** @import { Setup } from "../levels.js" */
import { choices } from "../../../kit/controls.js";
import { openDialog } from "../../../kit/dialog.js";
import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";
import { GRADES } from "../levels.js";

/** @param {Setup} setup */
export function nameOfGrade({ noGuess, grade }) {
  return t(noGuess ? `mines.grade.${grade ?? "any"}` : "mines.noGuess.off");
}

/**
 * Each grade with its meaning. Null is a board of any grade.
 * @param {(grade: MinesGrade | null) => void} onChoose
 */
export function gradeChoices(onChoose) {
  const options = [null, ...GRADES].map((value) => {
    const name = el("b", {}, t(`mines.grade.${value ?? "any"}`));
    const meaning = el("small", {}, t(`mines.grade.${value ?? "any"}.text`));
    return { value, content: [el("span", {}, name, " ", meaning)] };
  });
  return choices(t("mines.grade"), options, onChoose, "option-list grades");
}

/**
 * Choosing a grade turns No guessing on.
 * @param {Setup} current
 * @param {(change: Partial<Setup>) => void} onChoose
 */
export async function openGrades(current, onChoose) {
  /** @type {MinesGrade | null | undefined} */
  let chosen;
  await openDialog("grade", (close) => {
    const list = gradeChoices((grade) => {
      chosen = grade;
      close();
    });
    list.show(current.noGuess ? current.grade : undefined);
    return { title: t("mines.noGuess"), body: [el("p", {}, t("mines.grade.text")), list.element] };
  });
  if (chosen !== undefined) onChoose({ noGuess: true, grade: chosen });
}
