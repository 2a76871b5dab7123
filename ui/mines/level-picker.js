// The levels: in a row where the header has room, and otherwise behind one button.

/** @import { LevelName, Shape } from "./levels.js" */
import { choices } from "../shell/controls.js";
import { openDialog } from "../shell/dialog.js";
import { el } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { readBests } from "../shell/profile.js";
import { formatSeconds, t } from "../text/index.js";
import { LEVEL_NAMES, LEVELS, levelOf } from "./levels.js";

/**
 * @param {(shape: Shape) => void} onChoose
 * @param {(openDialog: () => Promise<unknown>) => void} aside
 */
export function createLevelPicker(onChoose, aside) {
  /** @type {LevelName | undefined} */
  let current;
  const options = LEVEL_NAMES.map((value) => ({ value, content: [t(`mines.${value}`)] }));
  const row = choices(t("mines.level"), options, (name) => onChoose(LEVELS[name]));
  const name = el("b");
  const opener = el(
    "button",
    {
      type: "button",
      class: "opener",
      "aria-haspopup": "dialog",
      onclick: () => aside(() => openLevels(current, onChoose)),
    },
    el("small", {}, t("mines.name")),
    el("span", {}, name, icon("down")),
  );
  return {
    element: el("div", "modes", row.element, opener),
    /** @param {Shape} shape */
    show(shape) {
      const level = levelOf(shape);
      current = level === "custom" ? undefined : level;
      row.show(current);
      name.textContent = t(`mines.${level}`);
      opener.setAttribute("aria-label", t("mines.level.change", { level: name.textContent }));
    },
  };
}

/**
 * @param {LevelName | undefined} current
 * @param {(shape: Shape) => void} onChoose
 */
async function openLevels(current, onChoose) {
  const bests = await readBests();
  await openDialog("levels", (close) => {
    const options = LEVEL_NAMES.map((value) => {
      const { cols, rows, mines: count } = LEVELS[value];
      const best = bests[`mines.${value}`];
      const content = [
        el(
          "span",
          {},
          el("b", {}, t(`mines.${value}`)),
          el("small", {}, t("mines.level.shape", { cols, rows, count })),
        ),
        best !== undefined &&
          el(
            "span",
            {},
            el("small", {}, t("best")),
            t("seconds", { seconds: formatSeconds(best) }),
          ),
      ];
      return { value, content };
    });
    /** @param {LevelName} name */
    const choose = (name) => {
      close();
      onChoose(LEVELS[name]);
    };
    const list = choices(t("mines.level"), options, choose, "option-list");
    list.show(current);
    return { title: t("mines.level"), body: [list.element] };
  });
}
