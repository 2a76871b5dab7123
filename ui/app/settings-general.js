// The first page of the settings: all but Minesweeper's own.

/** @import { Settings } from "../platform/profile.js" */
import { playSound } from "../audio/player.js";
import { SOUNDS } from "../audio/sounds.js";
import { backupControls } from "../features/share/backup.js";
import { slider } from "../kit/controls.js";
import { el } from "../kit/dom.js";
import { changeSettings, settings } from "../platform/profile.js";
import { formatPercent, t } from "../text/index.js";
import { LANGUAGE_TAGS, LANGUAGES } from "../text/languages.js";
import { choiceRow, group, switchRow, wideRow } from "./settings-rows.js";

export function generalSettings() {
  return [
    group(t("settings.sound"), switchRow("music"), switchRow("effects"), volumeRow()),
    group(
      t("settings.play"),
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
  ];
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
