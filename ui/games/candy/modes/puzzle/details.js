/** @import { CandyPuzzleName, CandyView, Category } from "../../../../../types/wire.js" */
/** @import { ModeContext, ModeDetails, ModeOverrides } from "../types.js" */
import { button, iconButton, stat } from "../../../../kit/controls.js";
import { isDialogOpen } from "../../../../kit/dialog.js";
import { el, write } from "../../../../kit/dom.js";
import { invoke } from "../../../../platform/bridge.js";
import { readBestsNow } from "../../../../platform/profile.js";
import { formatNumber, t } from "../../../../text/index.js";
import { candyPicture } from "../../board/pictures.js";
import { describeGoalProgress } from "../../play/goals.js";
import { basicHelp, candyKeys } from "../../play/help.js";
import { createMeter, createMovesCard } from "../../play/panel.js";
import { resultArt, resultTitle } from "../../play/result.js";
import { MATCHA_SONG } from "../journey/tunes/matcha.js";
import { choosePuzzle, nameOfGrade } from "./list.js";
import { isSolved, NUMBERS, nameOfPuzzle } from "./names.js";

/** @param {CandyPuzzleName} name */
const dealPuzzle = (name) => invoke("candy_new", { setup: { mode: "puzzle", ...name } });

/** @param {CandyView | null} view Gives 0 for a daily. */
const numberOf = (view) => (view?.puzzle && "number" in view.puzzle ? view.puzzle.number : 0);

/** @param {Category} category Gives null for all puzzles. */
const numberIn = (category) =>
  typeof category === "object" && "puzzle" in category ? category.puzzle : null;

/** @param {Category} category */
function categoryName(category) {
  const number = numberIn(category);
  if (number === null) return t("mode.puzzle");
  return number === 0 ? t("puzzle.daily") : t("puzzle.number", { number });
}

/** @type {ModeOverrides} */
export const details = {
  deal: dealNext,
  position: ({ cols, rows, cells }) => ({ cols, rows, cells }),
  scene: () => "picnic",
  song: () => MATCHA_SONG,
  help: () => ({
    steps: [
      ...basicHelp().steps.slice(0, 2),
      {
        picture: candyPicture("..b. rRBr brbb", "selected"),
        title: t("puzzle.help"),
        text: t("puzzle.help.text"),
      },
    ],
    keys: [...candyKeys(), [["U"], t("undo")], [["M"], t("puzzle.list")]],
  }),
  freeHints: true,
  isScored: false,
  createPanel,
  createButtons: (context) => [
    button(t("undo"), () => undo(context), { icon: "undo", look: "repeats needs-play" }),
    iconButton("list", t("puzzle.list"), () => chooseFromList(context)),
  ],
  createKeys: (context) => ({
    u: () => undo(context),
    "ctrl+z": () => undo(context),
    m: () => chooseFromList(context),
  }),
  tip: ({ status, moveLimit }) =>
    el("p", {}, status === "lost" ? t("puzzle.stuck") : t("puzzle.aim", { count: moveLimit })),
  tipFollowsMoves: true,
  introduce: (view) => [nameOfPuzzle(view), t("puzzle.aim", { count: view.moveLimit })],
  describeAim: ({ goals = [], status }) => [
    ...goals.map(describeGoalProgress),
    status === "lost" ? t("puzzle.stuck") : "",
  ],
  describeMove: ({ goals = [], status }) => [
    ...goals.map(describeGoalProgress),
    status === "lost" && t("puzzle.stuck"),
  ],
  result: (view, context) => [
    resultArt(),
    resultTitle(t("puzzle.won")),
    el("p", "soft", nameOfPuzzle(view)),
    el(
      "div",
      "actions",
      button(t("puzzle.next"), () => context.screen.newGame(), { look: "primary" }),
      button(t("puzzle.list"), () => chooseFromList(context), { look: "quiet" }),
    ),
  ],
  gameName: nameOfPuzzle,
  categoryName,
  categoryRank: (category) => (numberIn(category) ?? -1) + 1,
  listedUnder: () => ({ puzzle: null }),
  createReplayPanel,
};

/**
 * The same puzzle again until it is solved, and then the next that is not.
 * @type {ModeDetails["deal"]}
 */
async function dealNext(last) {
  if (last?.puzzle && last.status !== "won") return dealPuzzle(last.puzzle);
  const bests = await readBestsNow();
  const onward = [...NUMBERS.slice(numberOf(last)), ...NUMBERS];
  return dealPuzzle({ number: onward.find((number) => !isSolved(bests, number)) ?? onward[0] });
}

/** @param {ModeContext} context */
function undo({ screen, act }) {
  const { view } = screen.session;
  if (view && view.movesLeft < view.moveLimit) act({ type: "undo" });
}

/** @param {ModeContext} context */
async function chooseFromList({ screen, signal }) {
  if (isDialogOpen()) return;
  const name = await choosePuzzle(numberOf(screen.session.view));
  if (name && !signal.aborted) screen.newGame(() => dealPuzzle(name));
}

/** @type {ModeDetails["createPanel"]} */
function createPanel() {
  const left = stat(t("puzzle.candiesLeft"), "card score");
  const [meter, name] = [createMeter(), el("p", "soft aim")];
  left.element.append(meter.element, name);
  const moves = createMovesCard();
  return {
    elements: [left.element, moves.element],
    show(view) {
      const [{ done, total }] = view.goals ?? [];
      const number = numberOf(view);
      write(left.value, formatNumber(total - done));
      meter.show(done / total);
      write(
        name,
        number
          ? t("puzzle.graded", { name: nameOfPuzzle(view), grade: nameOfGrade(number) })
          : nameOfPuzzle(view),
      );
      moves.show(view.movesLeft, view.status === "lost");
    },
  };
}

/** @type {ModeDetails["createReplayPanel"]} */
function createReplayPanel() {
  const [left, moves] = [stat(t("puzzle.candiesLeft"), "card"), stat(t("candy.moves"), "card")];
  return {
    elements: [left.element, moves.element],
    show({ goals = [], movesLeft }) {
      write(left.value, formatNumber(goals[0].total - goals[0].done));
      write(moves.value, formatNumber(movesLeft));
    },
  };
}
