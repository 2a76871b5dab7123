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
import { createScorePanel } from "../../play/panel.js";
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
  // Its moves are meant to run out.
  const panel = createScorePanel({ footer, warnsOfFewMoves: false });
  /** @type {{ date: string, score: number, scores?: number[] }} */
  let shown = { date: "", score: 0 };
  const showAim = () =>
    write(
      footer,
      shown.scores
        ? describeMedalAim(shown.score, shown.scores)
        : t("daily.candy.aim", { count: CLASSIC.moves }),
    );
  return {
    elements: panel.elements,
    show(view) {
      panel.show(view);
      if (shown.date !== dateOf(view)) {
        const day = { date: dateOf(view), score: 0 };
        shown = day;
        readMedalScores([day.date]).then(([scores]) => {
          Object.assign(day, { scores });
          showAim();
        });
      }
      shown.score = view.score;
      showAim();
    },
  };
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
