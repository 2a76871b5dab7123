/** @import { Help } from "../shell/help-dialog.js" */
/** @import { Face } from "./board.js" */
import { picture } from "../board/picture.js";
import { t } from "../text/index.js";
import { paintFace } from "./board.js";

/** @type {Partial<Record<string, Face>>} */
const FACES = { "#": "covered", F: "flag", "*": "mine", ".": 0 };

/**
 * @param {string} rows `#` is covered, `F` a flag, `*` a mine and `.` a zero.
 * @param {{ why?: number[], safe?: number[] }} [rings]
 */
export function minesPicture(rows, { why = [], safe = [] } = {}) {
  return picture("chocolate", rows, (cell, mark, index) => {
    paintFace(cell, FACES[mark] ?? Number(mark));
    cell.classList.toggle("why", why.includes(index));
    cell.classList.toggle("safe", safe.includes(index));
  });
}

/** @returns {Help} */
export function minesHelp() {
  return {
    steps: [
      {
        picture: minesPicture("1*1. 1221 .1*1", { why: [5] }),
        title: t("mines.help.open"),
        text: t("mines.help.open.text"),
      },
      {
        picture: minesPicture(".... .111 .1F#", { why: [5] }),
        title: t("mines.help.flag"),
        text: t("mines.help.flag.text"),
      },
      {
        picture: minesPicture("1F## 111# ####", { why: [6], safe: [2, 3, 7, 9, 10, 11] }),
        title: t("mines.help.chord"),
        text: t("mines.help.chord.text"),
      },
    ],
    keys: [
      [["Enter", "Space"], t("mines.keys.open")],
      [["F"], t("mines.keys.flag")],
    ],
  };
}
