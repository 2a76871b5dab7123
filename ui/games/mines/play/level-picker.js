// The levels and the No guessing switch: in a row where the header has room, and otherwise in a
// sheet behind one button.

import { choices, sheetOpener, toggle } from "../../../kit/controls.js";
import { openDialog } from "../../../kit/dialog.js";
import { el, fill } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
/** @import { LevelName, Setup, Shape } from "../levels.js" */
import { MINES_LEVELS } from "../../../platform/constants.js";
import { readBests, settings } from "../../../platform/profile.js";
import { formatSeconds, t } from "../../../text/index.js";
import { bestKey, LEVEL_NAMES, levelOf } from "../levels.js";
import { openCustomDialog } from "./custom-dialog.js";

/** @typedef {LevelName | "custom"} Choice */

/** @type {Choice[]} */
const CHOICES = [...LEVEL_NAMES, "custom"];

/**
 * @param {(change: Partial<Setup>) => void} onChoose Starts a game that differs in this way.
 * @param {(openDialog: () => Promise<unknown>) => void} whilePaused
 */
export function createLevelPicker(onChoose, whilePaused) {
  /** @type {Setup} */
  let current = { ...MINES_LEVELS.beginner, noGuess: false };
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
  const noGuessLabel = el(
    "label",
    { class: "no-guess", title: t("mines.noGuess.text") },
    noGuess,
    t("mines.noGuess"),
  );
  return {
    element: el("div", "modes", row.element, noGuessLabel, opener.element),
    /** @param {Setup} setup */
    show(setup) {
      current = setup;
      row.show(levelOf(setup));
      noGuess.checked = setup.noGuess;
      const name = t(`mines.${levelOf(setup)}`);
      const above = t(setup.noGuess ? "mines.noGuess" : "mines.name");
      opener.show({ above, name, label: t("mode.change", { above, name }) });
    },
  };
}

/**
 * The switch takes effect with the level that is chosen, or else when the sheet is closed, so
 * that setting both deals one game and leaves one Undo. Backing out of Custom changes nothing.
 * @param {Setup} current
 * @param {(change: Partial<Setup>) => void} onChoose
 */
async function openLevels(current, onChoose) {
  const bests = await readBests();
  let { noGuess } = current;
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
    const list = () => {
      const options = CHOICES.map((value) => ({
        value,
        content: describe(value, bests[bestKey(value, noGuess)]),
      }));
      const { element, show } = choices(t("mines.level"), options, choose, "option-list");
      show(levelOf(current));
      fill(levels, element);
    };
    const input = toggle(noGuess, (on) => {
      noGuess = on;
      list();
    });
    const text = el("span", {}, t("mines.noGuess"), el("small", {}, t("mines.noGuess.text")));
    list();
    return {
      title: t("mines.level"),
      body: [el("div", "card rows", el("label", "row", text, input)), levels],
    };
  });
  await customDialog;
  if (shape) onChoose({ ...shape, noGuess });
  else if (!customDialog && noGuess !== current.noGuess) onChoose({ noGuess });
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
