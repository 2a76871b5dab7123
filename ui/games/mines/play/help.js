/** @import { Help } from "../../../play/help-dialog.js" */
import { t } from "../../../text/index.js";
import { minesPicture } from "../board/pictures.js";

/** @returns {Help} */
export function minesHelp() {
  return {
    steps: [
      {
        picture: minesPicture("1*1. 1221 .1*1", { clue: [5] }),
        title: t("mines.help.open"),
        text: t("mines.help.open.text"),
      },
      {
        picture: minesPicture(".... .111 .1F#", { clue: [5] }),
        title: t("mines.help.flag"),
        text: t("mines.help.flag.text"),
      },
      {
        picture: minesPicture("1F## 111# ####", { clue: [6], safe: [2, 3, 7, 9, 10, 11] }),
        title: t("mines.help.chord"),
        text: t("mines.help.chord.text"),
      },
      {
        picture: minesPicture("#### 1111 ....", {
          clue: [4],
          other: [5],
          shared: [0, 1],
          safe: [2],
        }),
        title: t("mines.help.hint"),
        text: t("mines.help.hint.text"),
      },
      {
        picture: minesPicture("..1# 112# 1###", {}, { 3: 0.5, 7: 0.5, 9: 1, 10: 0, 11: 0 }),
        title: t("mines.help.odds"),
        text: t("mines.help.odds.text"),
      },
      {
        picture: minesPicture("1F1. 111. ...."),
        title: t("mines.help.result"),
        text: t("mines.help.result.text"),
      },
    ],
    keys: [
      [[t("key.enter"), t("key.space")], t("mines.keys.open")],
      [["F"], t("mines.keys.flag")],
      [["H"], t("hint")],
      [["O"], t("mines.odds")],
      [["J", "K"], t("keys.frontier")],
      [["+", "−", "0"], t("keys.zoom")],
      [["1", "2", "3"], t("mines.keys.level")],
      [["U"], t("mines.takeBack.text")],
    ],
  };
}
