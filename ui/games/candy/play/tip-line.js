// The line of words by the board: a level's lesson or aim, and a hint's reason when one is asked.

/** @import { CandyCell, CandyLesson, CandyReason, CandySuggestion, CandyView } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { CandyBoardView } from "../board/view.js" */
import { el, fill } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { say } from "../../../kit/speech.js";
import { levelName, t } from "../../../text/index.js";
import { cellIcon } from "../board/pictures.js";
import { describeGoal } from "../modes/journey/goals.js";

/** @type {Partial<Record<CandyLesson, Partial<CandyCell>>>} What a lesson is about. */
const SUBJECTS = {
  striped: { color: "blue", special: "stripedRow" },
  collect: { color: "red" },
  wrapped: { color: "green", special: "wrapped" },
  bomb: { special: "bomb" },
  pairs: { color: "red", special: "wrapped" },
  jelly: { jelly: 1 },
  doubleJelly: { jelly: 2 },
  frosting: { frosting: 1 },
  thickFrosting: { frosting: 3 },
  ingredients: { ingredient: true },
  cages: { color: "yellow", caged: true },
  buriedJelly: { frosting: 1, jelly: 1 },
};

export class TipLine {
  element = el("div", "coach");
  #board;
  /** @type {Child} What is said when no hint is. */
  #tip;

  /** @param {CandyBoardView} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {CandyView} view */
  introduce({ level, goals = [], stage, paused, target, movesLeft }) {
    const lesson = level?.lesson;
    const subject = lesson && SUBJECTS[lesson];
    const aim = goals.map(describeGoal).join(t("space"));
    const words = lesson && t(`lesson.${lesson}`);
    this.#tip = level && el("p", words ? "lesson" : {}, subject && cellIcon(subject), words ?? aim);
    this.dropHint();
    if (stage !== "fresh" || paused) return;
    if (!level) say(t("candy.said.new", { target, moves: movesLeft }));
    else
      say(
        t("journey.said.level", { number: level.number, name: levelName(level.name) }),
        aim,
        words ?? undefined,
      );
  }

  /** @param {CandySuggestion} hint */
  showHint(hint) {
    const { from, to } = hint;
    const board = this.#board;
    const why = describeReason(hint.reason);
    fill(this.element, el("p", "advice", icon("hint"), el("span", {}, why)));
    board.markHint(hint);
    board.grid.focus(from);
    const [one, other] = [from, to].map((at) =>
      t("cell", { content: board.grid.contents[at], ...board.grid.address(at) }),
    );
    say(t("hint.said", { one, other }), why);
  }

  dropHint() {
    fill(this.element, this.#tip);
    this.#board.markHint(null);
  }
}

/** @param {CandyReason} reason */
export function describeReason(reason) {
  switch (reason.type) {
    case "combines":
    case "fires":
      return t(`reason.${reason.power}`, reason);
    case "makes":
      return t(`reason.makes.${reason.special}`);
    case "collects":
      return t("reason.collects", { count: reason.count, color: t(`color.${reason.color}`) });
    default:
      return t(`reason.${reason.type}`, reason);
  }
}
