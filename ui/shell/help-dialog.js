import { t } from "../text/index.js";
import { openDialog } from "./dialog.js";
import { el } from "./dom.js";

/**
 * @typedef {object} Help
 * @property {{ picture: HTMLElement, title: string, text: string }[]} steps
 * @property {[keys: string[], action: string][]} keys The game's own keys.
 */

/** @param {() => Help} help */
export function openHelp(help) {
  return openDialog("help", () => {
    const { steps, keys } = help();
    /** @type {Help["keys"]} */
    const allKeys = [
      [["←", "↑", "↓", "→"], t("keys.move")],
      ...keys,
      [["P"], t("pause")],
      [["F2"], t("newGame")],
      [["U"], t("keys.undo")],
    ];
    return {
      title: t("help"),
      body: [
        el("ol", "steps", ...steps.map(step)),
        el(
          "section",
          {},
          el("h3", "caption", t("keys")),
          el("dl", "card keys", ...allKeys.flatMap(key)),
        ),
      ],
    };
  });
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
