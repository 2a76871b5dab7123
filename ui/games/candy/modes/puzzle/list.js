// Choosing a puzzle: today's, or any of the list.

/** @import { CandyPuzzleName } from "../../../../../types/wire.js" */
import { FIRST_DAY, localDate } from "../../../../features/daily/dates.js";
import { openDialog } from "../../../../kit/dialog.js";
import { el } from "../../../../kit/dom.js";
import { icon } from "../../../../kit/icons.js";
import { PUZZLES } from "../../../../platform/constants.js";
import { readBests } from "../../../../platform/profile.js";
import { formatNumber, t } from "../../../../text/index.js";
import { isSolved, NUMBERS } from "./names.js";

const GRADES = /** @type {const} */ (["first", "easy", "tricky", "hard", "fiendish"]);
const DAY_MS = 24 * 60 * 60 * 1000;

/** @param {number} number */
export const nameOfGrade = (number) =>
  t(`puzzle.grade.${GRADES[Math.floor((number - 1) / PUZZLES.ofAGrade)]}`);

/**
 * @param {number} current
 * @returns {Promise<CandyPuzzleName | undefined>} Nothing if the player backs out.
 */
export async function choosePuzzle(current) {
  const [bests, date] = [await readBests(), localDate()];
  const isTodaySolved =
    bests["candy.puzzleDay"] === (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS;
  /** @type {CandyPuzzleName | undefined} */
  let chosen;
  const closed = openDialog("puzzles", (close) => {
    /** @param {CandyPuzzleName} name */
    const choose = (name) => () => {
      chosen = name;
      close();
    };
    /** @param {number} number */
    const tile = (number) => {
      const name = t("puzzle.number", { number });
      const attributes = {
        type: "button",
        class: isSolved(bests, number) ? "button puzzle-tile solved" : "button puzzle-tile",
        "aria-label": isSolved(bests, number) ? t("puzzle.isSolved", { name }) : name,
        "aria-current": number === current && "true",
        onclick: choose({ number }),
      };
      return el(
        "button",
        attributes,
        formatNumber(number),
        isSolved(bests, number) && icon("check"),
      );
    };
    const today = el(
      "button",
      { type: "button", onclick: choose({ date }) },
      el(
        "span",
        {},
        t("puzzle.daily"),
        " ",
        el("small", {}, t(isTodaySolved ? "daily.solved" : "puzzle.daily.text")),
      ),
      icon(isTodaySolved ? "check" : "calendar"),
    );
    const grades = GRADES.map((_, grade) => {
      const numbers = NUMBERS.slice(grade * PUZZLES.ofAGrade, (grade + 1) * PUZZLES.ofAGrade);
      return el(
        "section",
        {},
        el("h3", "caption", nameOfGrade(numbers[0])),
        el("div", {}, ...numbers.map(tile)),
      );
    });
    return { title: t("mode.puzzle"), body: [el("div", "option-list", today), ...grades] };
  });
  document.querySelector("dialog.puzzles [aria-current]")?.scrollIntoView({ block: "nearest" });
  await closed;
  return chosen;
}
