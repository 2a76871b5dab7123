import { t } from "../text/index.js";
import { choices } from "./controls.js";
import { openDialog } from "./dialog.js";
import { el, fill } from "./dom.js";

/**
 * @typedef {object} Help
 * @property {string} [name] Of its mode, in a game that has several.
 * @property {{ picture: HTMLElement, title: string, text: string }[]} steps
 * @property {[keys: string[], action: string][]} keys The game's own keys.
 */

/** @param {(() => Help)[]} helps With several, the player chooses between them by name. */
export function openHelp(...helps) {
  return openDialog("help", () => {
    const pages = helps.map((help) => help());
    const sheet = el("div", "sheet");
    /** @param {Help} help */
    const show = (help) => {
      picker.show(help);
      fill(sheet, ...page(help));
    };
    const options = pages.map((help) => ({ value: help, content: [help.name] }));
    const picker = choices(t("mode"), options, show);
    show(pages[0]);
    return { title: t("help"), body: [pages.length > 1 && picker.element, sheet] };
  });
}

/** @param {Help} help */
function page({ steps, keys }) {
  /** @type {Help["keys"]} */
  const allKeys = [
    [["←", "↑", "↓", "→"], t("keys.move")],
    ...keys,
    [["P"], t("pause")],
    [["F2"], t("newGame")],
    [["U"], t("keys.undo")],
  ];
  return [
    el("ol", "steps", ...steps.map(step)),
    el(
      "section",
      {},
      el("h3", "caption", t("keys")),
      el("dl", "card keys", ...allKeys.flatMap(key)),
    ),
  ];
}

/** @param {Help["steps"][number]} step */
function step({ picture, title, text }) {
  const figure = el("div", { class: "figure", "aria-hidden": "true" }, picture);
  return el("li", "card", figure, el("div", {}, el("h3", {}, title), el("p", {}, text)));
}

/** @param {Help["keys"][number]} key */
function key([names, action]) {
  return [el("dt", {}, ...names.map((name) => el("kbd", {}, name))), el("dd", {}, action)];
}
