/** @import { CandyView } from "../../../../../types/wire.js" */
/** @import { ModeDetails, ModeOverrides } from "../types.js" */
import { dealDaily } from "../../../../features/daily/attempts.js";
import { describeMedalAim, medalNote, readMedalScores } from "../../../../features/daily/medals.js";
import { createDailyPicker } from "../../../../features/daily/picker.js";
import { openCalendar } from "../../../../features/daily/selection.js";
import { dailyResultNote } from "../../../../features/daily/streak.js";
import { button } from "../../../../kit/controls.js";
import { el, write } from "../../../../kit/dom.js";
import { CLASSIC } from "../../../../platform/constants.js";
import { t } from "../../../../text/index.js";
import { enterMode } from "../../play/dealing.js";
import { basicHelp } from "../../play/help.js";
import { createScorePanel, shareOfMovesPlayed } from "../../play/panel.js";
import { finalScore, resultArt, resultTitle, reviewButton } from "../../play/result.js";
import { details as classic } from "../classic/details.js";
import { openReview } from "../classic/review/dialog.js";

/** @type {ModeOverrides} */
export const details = {
  deal: () => enterMode("classic", classic.deal),
  scene: () => "picnic",
  help: () => basicHelp(t("daily.candy.help", { moves: CLASSIC.moves })),
  createPanel,
  createButtons,
  createPicker,
  introduce: ({ moveLimit }) => [t("daily.candy.said.new", { moves: moveLimit })],
  result,
  openReview,
};

/** @param {CandyView | null} view A daily's. */
function dateOf(view) {
  return /** @type {string} */ (view?.daily);
}

/** @type {ModeDetails["createPanel"]} */
function createPanel() {
  const footer = el("p", "soft aim");
  /** @type {Map<string, number[]>} By date. Empty until the bots have played. */
  const medalScores = new Map();
  /** @param {CandyView} view An assisted game earns no medal. */
  const scoresFor = (view) => (view.assisted ? [] : (medalScores.get(dateOf(view)) ?? []));
  const panel = createScorePanel({
    footer,
    progressOf(view) {
      const scores = scoresFor(view);
      if (scores.length === 0) return shareOfMovesPlayed(view);
      return view.score / (scores.find((it) => view.score < it) ?? view.score);
    },
    // Its moves are meant to run out.
    warnsOfFewMoves: false,
  });
  /** @type {CandyView} */
  let shown;

  /** @param {CandyView} view */
  function show(view) {
    shown = view;
    const [date, scores] = [dateOf(view), scoresFor(view)];
    panel.show(view);
    write(
      footer,
      scores.length > 0
        ? describeMedalAim(view.score, scores)
        : t("daily.candy.aim", { count: CLASSIC.moves }),
    );
    if (medalScores.has(date)) return;
    medalScores.set(date, []);
    readMedalScores([date]).then(([scores]) => {
      medalScores.set(date, scores);
      show(shown);
    });
  }

  return { elements: panel.elements, show };
}

/** @type {ModeDetails["createButtons"]} */
function createButtons({ screen }) {
  const calendar = () => openCalendar(dateOf(screen.session.view));
  return [button(t("daily.calendar"), calendar, { icon: "calendar" })];
}

/** @type {NonNullable<ModeDetails["createPicker"]>} */
function createPicker({ screen, listedModes }) {
  const exits = listedModes.map((mode) => ({ ...mode, choose: () => screen.newGame(mode.enter) }));
  const picker = createDailyPicker(exits, (openDialog) => screen.whilePaused(openDialog));
  return { element: picker.element, show: (view) => picker.show(dateOf(view)) };
}

/** @type {ModeDetails["result"]} */
function result(view, context) {
  const date = dateOf(view);
  const playAgain = () => context.screen.newGame(() => dealDaily("candy", date));
  return [
    resultArt(),
    resultTitle(t("daily.candy.won")),
    finalScore(view),
    medalNote(date, view),
    dailyResultNote("candy", date, view.id),
    el(
      "div",
      "actions",
      button(t("daily.calendar"), () => openCalendar(date), { look: "primary" }),
      button(t("playAgain"), playAgain, { look: "quiet" }),
      reviewButton(view, context, openReview),
    ),
  ];
}
