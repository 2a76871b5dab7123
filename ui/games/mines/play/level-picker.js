// The levels, the No guessing switch and its grade: in a row where the header has room, and
// otherwise in a sheet behind one button.

import { choices, sheetOpener, toggle } from "../../../kit/controls.js";
import { openDialog } from "../../../kit/dialog.js";
import { el, fill } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
/** @import { LevelName, Setup, Shape } from "../levels.js" */
import { MINES_LEVELS } from "../../../platform/constants.js";
import { readBests, settings } from "../../../platform/profile.js";
import { formatSeconds, t } from "../../../text/index.js";
import { bestKey, FIRST_GAME, LEVEL_NAMES, levelOf } from "../levels.js";
import { openCustomDialog } from "./custom-dialog.js";
import { gradeChoices, nameOfGrade, openGrades } from "./grade-picker.js";

/** @typedef {LevelName | "custom"} Choice */
/** @typedef {Setup & { inProgress?: boolean }} Shown */

/** @type {Choice[]} */
const CHOICES = [...LEVEL_NAMES, "custom"];

/**
 * @param {(change: Partial<Setup>) => void} onChoose Starts a game that differs in this way.
 * @param {(openDialog: () => Promise<unknown>) => void} whilePaused
 */
export function createLevelPicker(onChoose, whilePaused) {
  /** @type {Shown} */
  let current = FIRST_GAME;
  const row = choices(
    t("mines.level"),
    CHOICES.map((value) => ({ value, content: [t(`mines.${value}`)] })),
    (name) =>
      name === "custom"
        ? whilePaused(() => openCustomDialog(onChoose))
        : onChoose(MINES_LEVELS[name]),
  );
  const noGuess = toggle(false, (on) => onChoose({ noGuess: on }));
  const opener = sheetOpener(() => whilePaused(() => openLevels(current, onChoose)));
  const grade = sheetOpener(() => whilePaused(() => openGrades(current, onChoose)));
  const noGuessLabel = el(
    "label",
    { title: t("mines.noGuess.text") },
    noGuess,
    el("span", "unseen", t("mines.noGuess")),
  );
  const guessing = el("div", "no-guess", noGuessLabel, grade.element);
  return {
    element: el("div", "modes", row.element, guessing, opener.element),
    /** @param {Shown} setup */
    show(setup) {
      current = setup;
      row.show(levelOf(setup));
      noGuess.checked = setup.noGuess;
      const name = t(`mines.${levelOf(setup)}`);
      const above = describeGuessing(setup);
      opener.show({ above, name, label: t("mode.change", { above, name }) });
      const words = { above: t("mines.noGuess"), name: nameOfGrade(setup) };
      grade.show({ ...words, label: t("mode.change", words) });
    },
  };
}

/** @param {Setup} setup */
function describeGuessing({ noGuess, grade }) {
  if (!noGuess) return t("mines.name");
  return grade
    ? t("mines.noGuess.grade", { grade: t(`mines.grade.${grade}`) })
    : t("mines.noGuess");
}

/**
 * The switch and the grade take effect with the level that is chosen, so that setting them all
 * deals one game and leaves one Undo. Closing the sheet applies them too, unless that would drop a
 * game in progress. Backing out of Custom changes nothing.
 * @param {Shown} current
 * @param {(change: Partial<Setup>) => void} onChoose
 */
async function openLevels(current, onChoose) {
  const bests = await readBests();
  let { noGuess, grade = null } = current;
  /** @type {Shape | undefined} */
  let shape;
  /** @type {Promise<void> | undefined} */
  let customDialog;

  await openDialog("levels", (close) => {
    /** @param {Shape} chosen */
    const take = (chosen) => {
      shape = chosen;
    };
    /** @param {Choice} name */
    const choose = (name) => {
      if (name === "custom") customDialog = openCustomDialog(take);
      else take(MINES_LEVELS[name]);
      close();
    };
    const levels = el("div");
    const show = () => {
      input.checked = noGuess;
      grades.element.hidden = !noGuess;
      grades.show(grade);
      const options = CHOICES.map((value) => ({
        value,
        content: describe(value, bests[bestKey(value, noGuess, grade)]),
      }));
      const list = choices(t("mines.level"), options, choose, "option-list");
      list.show(levelOf(current));
      fill(levels, list.element);
    };
    const input = toggle(noGuess, (on) => {
      noGuess = on;
      show();
    });
    const grades = gradeChoices((chosen) => {
      grade = chosen;
      show();
    });
    const text = el("span", {}, t("mines.noGuess"), el("small", {}, t("mines.noGuess.text")));
    show();
    return {
      title: t("mines.level"),
      body: [el("div", "card rows", el("label", "row", text, input)), grades.element, levels],
    };
  });
  await customDialog;
  const hasChanged = noGuess !== current.noGuess || (noGuess && grade !== current.grade);
  if (shape || (hasChanged && !customDialog && !current.inProgress))
    onChoose({ ...shape, noGuess, grade });
}

/**
 * @param {Choice} name
 * @param {number | undefined} best
 */
function describe(name, best) {
  const [cols, rows, count] =
    name === "custom"
      ? settings.customBoard
      : [MINES_LEVELS[name].cols, MINES_LEVELS[name].rows, MINES_LEVELS[name].mines];
  const shape = el("small", {}, t("mines.level.shape", { cols, rows, count }));
  return [
    el("span", {}, el("b", {}, t(`mines.${name}`)), shape),
    name === "custom" && icon("edit"),
    best !== undefined &&
      el("span", {}, el("small", {}, t("best")), t("seconds", { seconds: formatSeconds(best) })),
  ];
}
