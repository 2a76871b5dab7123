import { choices } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el, fill } from "../kit/dom.js";
import { IS_APPLE } from "../platform/system.js";
import { t } from "../text/index.js";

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
    const picker = choices(t("mode"), options, show, "segmented wraps");
    show(pages[0]);
    return { title: t("help"), body: [pages.length > 1 && picker.element, sheet] };
  });
}

/** @param {Help} help */
function page({ steps, keys }) {
  return [
    el("ol", "steps", ...steps.map(step)),
    el("section", {}, el("h3", "caption", t("keys")), keyList(keys)),
  ];
}

/** @param {() => Help} help */
export function openKeys(help) {
  return openDialog("help", () => ({ title: t("keys"), body: [keyList(help().keys)] }));
}

/** @param {Help["keys"]} own */
function keyList(own) {
  /** @type {Help["keys"]} */
  const keys = [
    [["←", "↑", "↓", "→"], t("keys.move")],
    [[t("key.home"), t("key.end"), t("key.pageUp"), t("key.pageDown")], t("keys.edges")],
    ...own,
    [["N"], t("keys.neighbours")],
    [["S"], t("keys.status")],
    [["P"], t("pause")],
    [["F2", IS_APPLE ? "⌘N" : `${t("key.ctrl")}+N`], t("newGame")],
    [["U"], t("keys.undo")],
    [["?"], t("keys.list")],
  ];
  // It takes the focus so that the arrow keys can scroll the dialog.
  return el("dl", { class: "card keys", tabindex: 0 }, ...keys.flatMap(key));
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
