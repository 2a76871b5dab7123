// The line of words by the board: a level's lesson or aim, and a hint's reason when one is asked.

/** @import { CandyCell, CandyLesson, CandyReason, CandySuggestion, CandyView } from "../../../../types/wire.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { CandyBoard } from "../board/board.js" */
import { el, fill, setVars } from "../../../kit/dom.js";
import { icon } from "../../../kit/icons.js";
import { animate } from "../../../kit/motion.js";
import { say } from "../../../kit/speech.js";
import { inLanguage, t } from "../../../text/index.js";
import { token } from "../board/paint.js";
import { wordAim } from "../modes/journey/goals.js";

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

export class Coach {
  element = el("div", "coach");
  #board;
  /** @type {Child} What is said when no hint is. */
  #standing;
  /** @type {HTMLElement | undefined} */
  #arrow;
  /** @type {Animation[]} */
  #nudges = [];

  /** @param {CandyBoard} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {CandyView} view */
  introduce({ level, goals = [], stage, paused, target, movesLeft }) {
    const lesson = level?.lesson;
    const subject = lesson && SUBJECTS[lesson];
    const aim = goals.map(wordAim).join(t("space"));
    const words = lesson && t(`lesson.${lesson}`);
    this.#standing =
      level && el("p", words ? "lesson" : {}, subject && token(subject), words ?? aim);
    this.dropHint();
    if (stage !== "fresh" || paused) return;
    if (!level) say(t("candy.said.new", { target, moves: movesLeft }));
    else
      say(
        t("journey.said.level", { number: level.number, name: inLanguage(level.name) }),
        aim,
        words ?? undefined,
      );
  }

  /** @param {CandySuggestion} hint */
  showHint(hint) {
    const { from, to, cells } = hint;
    const board = this.#board;
    const why = wordReason(hint.reason);
    this.dropHint();
    fill(this.element, el("p", "advice", icon("hint"), el("span", {}, why)));
    board.ring("hinted", [from, to]);
    board.ring("lit", cells);
    this.#arrow = board.effects.appendChild(swapArrow(hint, board.grid.cols));
    this.#nudges = [
      [from, to],
      [to, from],
    ].map(([at, toward]) => {
      const lean = { transform: board.offset(at, toward, 0.2), offset: 0.5 };
      return animate(board.sweets[at], [lean], {
        duration: 480,
        iterations: 2,
        easing: "ease-in-out",
      });
    });
    board.grid.focus(from);
    const [one, other] = [from, to].map(
      (at) => board.grid.cells[at].getAttribute("aria-label") ?? "",
    );
    say(t("hint.said", { one, other }), why);
  }

  dropHint() {
    fill(this.element, this.#standing);
    this.#board.ring("hinted", []);
    this.#board.ring("lit", []);
    this.#arrow?.remove();
    for (const nudge of this.#nudges.splice(0)) nudge.cancel();
  }
}

/**
 * A two-way arrow on the edge that a swap crosses.
 * @param {{ from: number, to: number }} swap
 * @param {number} cols
 */
export function swapArrow({ from, to }, cols) {
  const x = ((from % cols) + (to % cols) + 1) / 2;
  const y = (Math.floor(from / cols) + Math.floor(to / cols) + 1) / 2;
  const upright = from % cols === to % cols;
  return setVars(el("span", upright ? "swap-arrow upright" : "swap-arrow", icon("swap")), { x, y });
}

/** @param {CandyReason} reason */
export function wordReason(reason) {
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
