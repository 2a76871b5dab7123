/** @import { Settings } from "../platform/profile.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { backupControls } from "../features/share/backup.js";
import { choices, slider, toggle } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { el } from "../kit/dom.js";
import { changeSettings, settings } from "../platform/profile.js";
import { formatPercent, t } from "../text/index.js";
import { LANGUAGE_TAGS, LANGUAGES } from "../text/languages.js";

export function openSettings() {
  return openDialog("settings", () => ({
    title: t("settings"),
    body: [
      group(t("settings.sound"), switchRow("music"), switchRow("effects"), volumeRow()),
      group(
        t("settings.play"),
        switchRow("tapToChord"),
        holdRow(),
        switchRow("vibration"),
        switchRow("askBeforeAdvice"),
        choiceRow("speed", [
          ["relaxed", t("speed.relaxed")],
          ["normal", t("speed.normal")],
          ["fast", t("speed.fast")],
        ]),
      ),
      group(
        t("settings.display"),
        choiceRow("theme", [
          ["system", t("settings.system")],
          ["light", t("theme.light")],
          ["dark", t("theme.dark")],
        ]),
        languageRow(),
      ),
      group(t("data"), backupControls()),
    ],
  }));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function group(title, ...rows) {
  return el("section", {}, el("h3", "caption", title), el("div", "card rows", ...rows));
}

/** @param {"music" | "effects" | "vibration" | "tapToChord" | "askBeforeAdvice"} key */
function switchRow(key) {
  const input = toggle(settings[key], (on) => changeSettings({ [key]: on }));
  return el("label", "row", el("span", {}, t(`settings.${key}`)), input);
}

/**
 * @template {"speed" | "theme" | "language"} Key
 * @param {Key} key
 * @param {[Settings[Key], string | Node][]} options
 */
function choiceRow(key, options) {
  const label = t(`settings.${key}`);
  const picker = choices(
    label,
    options.map(([value, name]) => ({ value, content: [name] })),
    (value) => {
      picker.show(value);
      changeSettings({ [key]: value });
    },
  );
  picker.show(settings[key]);
  return wideRow(label, picker.element);
}

function languageRow() {
  /** @type {[Settings["language"], string | Node][]} */
  const options = [["system", t("settings.system")]];
  for (const tag of LANGUAGE_TAGS)
    options.push([tag, el("span", { lang: tag }, LANGUAGES[tag].name)]);
  return choiceRow("language", options);
}

function volumeRow() {
  const label = t("settings.volume");
  const range = { min: 0, max: 100, step: 5, value: settings.volume };
  const control = slider(
    label,
    range,
    (volume) => formatPercent(volume / 100),
    (volume) => changeSettings({ volume }),
  );
  control.addEventListener("change", () => playSound(SOUNDS.sample));
  return wideRow(label, control);
}

function holdRow() {
  const label = t("settings.holdMs");
  const range = { min: 200, max: 1000, step: 20, value: settings.holdMs };
  return wideRow(
    label,
    slider(
      label,
      range,
      (ms) => t("milliseconds", { ms }),
      (holdMs) => changeSettings({ holdMs }),
    ),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
function wideRow(label, control) {
  return el("div", "row wide", el("span", {}, label), control);
}
