// Each lesson's idea, on a scrap of board.

/** @import { MinesLesson } from "../../../../types/wire.js" */
import { minesPicture } from "../board/pictures.js";

/** @type {Record<MinesLesson, Parameters<typeof minesPicture>>} */
const PICTURES = {
  numbers: ["1*1. 1221 .1*1", { clue: [5] }],
  forcedMine: ["..1# ..11 ....", { clue: [6], mine: [3] }],
  flagging: [".2F# .2F# .11#"],
  safeCell: ["1F#. 111. ....", { clue: [5], safe: [2] }],
  chord: ["1F## 111# ####", { clue: [6], safe: [2, 3, 7, 9, 10, 11] }],
  wholeBoard: ["1F1. 1121 ..1F"],
  allMines: [".2## .2## .11#", { clue: [5], mine: [2, 6] }],
  allSafe: ["#F## 1121 ....", { clue: [5], safe: [0, 2] }],
  oneOne: ["#### 1111 ....", { clue: [4], other: [5], shared: [0, 1], safe: [2] }],
  oneTwo: ["#### 1121 ....", { clue: [6], other: [5], shared: [1, 2], mine: [3] }],
  oneOneReduced: ["#### 2211 F1..", { clue: [4], other: [5], shared: [0, 1], safe: [2] }],
  oneTwoReduced: ["#### 1232 .1F1", { clue: [6], other: [5], shared: [1, 2], mine: [3] }],
  oneTwoOne: ["#### 1211 ....", { clue: [4, 5, 6], mine: [0, 2] }],
  oneTwoTwoOne: ["#### 1221 ....", { clue: [4, 5, 6, 7], mine: [1, 2] }],
  hole: ["#### #1## 111#", { clue: [9], other: [5], shared: [4, 6], safe: [0, 1, 2] }],
  corner: ["#### 14## .2##", { clue: [5], other: [4], shared: [0, 1], mine: [2, 6, 10] }],
  triangle: ["#### #14# ##2#", { clue: [6], other: [5], shared: [1, 2, 9], mine: [3, 7, 11] }],
  overlap: ["1### #1## ####", { clue: [0], other: [5], shared: [1, 4], safe: [2, 6, 8, 9, 10] }],
  chain: ["#### #211 #1..", { clue: [5, 6, 7, 9] }],
  mineCount: [".1## .1## .1##", { clue: [5], safe: [3, 7, 11] }],
  safestGuess: ["#### 12## ####", { guess: [7] }],
  savingClicks: ["#### #1F# ####", { clue: [5], safe: [0, 1, 2, 4, 8, 9, 10] }],
};

/** @param {MinesLesson} lesson */
export function lessonPicture(lesson) {
  const picture = minesPicture(...PICTURES[lesson]);
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
