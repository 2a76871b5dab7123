// What a replay shows besides the game. The choices last until the app closes.

import { el } from "../../../kit/dom.js";
import { t } from "../../../text/index.js";

export const shows = { odds: false, provable: false, pointer: true, skipWaits: false };

/** @typedef {keyof typeof shows} Option */

/** @type {Record<Option, string>} */
export const OPTION_KEYS = { odds: "o", provable: "v", pointer: "m", skipWaits: "w" };

/** @param {Option} option */
export function flip(option) {
  shows[option] = !shows[option];
  // Both write on the same cells.
  if (option === "odds") shows.provable = false;
  if (option === "provable") shows.odds = false;
}

/**
 * @param {boolean} hasPointer
 * @param {(option: Option) => void} onPress
 */
export function optionButtons(hasPointer, onPress) {
  const options = /** @type {Option[]} */ (Object.keys(shows));
  const buttons = options.map((option) => {
    const isMissing = option === "pointer" && !hasPointer;
    const attributes = {
      type: "button",
      class: "button",
      "data-option": option,
      "aria-pressed": String(shows[option] && !isMissing),
      "aria-keyshortcuts": OPTION_KEYS[option].toUpperCase(),
      title: t(isMissing ? "analysis.show.pointer.none" : `analysis.show.${option}.text`),
      disabled: isMissing,
      onclick: () => onPress(option),
    };
    return el("button", attributes, t(`analysis.show.${option}`));
  });
  return el(
    "div",
    { class: "analysis-options repeats", role: "group", "aria-label": t("analysis.show") },
    ...buttons,
  );
}

/** @param {HTMLElement} panel Its buttons are changed in place, so that one keeps the focus. */
export function showOptions(panel) {
  for (const [option, isOn] of Object.entries(shows))
    panel
      .querySelector(`[data-option=${option}]:enabled`)
      ?.setAttribute("aria-pressed", String(isOn));
}
