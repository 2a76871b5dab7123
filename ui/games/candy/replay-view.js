// A Candy Match game as a replay.

/** @import { CandyAction, CandyReply, CandyView, Replay } from "../../../types/wire.js" */
/** @import { ReplayView } from "../../features/replay/game.js" */
import { describeNeighbours, SIDES } from "../../board/reading.js";
import { stat } from "../../kit/controls.js";
import { isDialogOpen } from "../../kit/dialog.js";
import { el, fill } from "../../kit/dom.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { formatNumber, t } from "../../text/index.js";
import { CandyBoardView } from "./board/view.js";
import { openReview } from "./modes/classic/review/dialog.js";
import { GoalFlights } from "./modes/journey/goal-flights.js";
import { goalChip } from "./modes/journey/goals.js";
import { starRow } from "./modes/journey/stars.js";
import { addProgress } from "./play/progress.js";
import { describeStatus } from "./play/reading.js";
import { positionOf } from "./position.js";

const PAUSE_MS = 350;

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @returns {ReplayView}
 */
export function createCandyReplayView({ summary, ...replay }, signal) {
  const steps = /** @type {{ action: CandyAction, reply: CandyReply }[]} */ (replay.steps);
  const board = new CandyBoardView(signal);
  const { grid } = board;
  const flights = new GoalFlights();
  const figures = createFigures();
  /** @type {CandyView} The figures on screen. */
  let shown;

  /** @type {ReplayView["perform"]} */
  async function perform(index, job) {
    const { action, reply } = steps[index];
    if (action.type === "swap") {
      // The player knew where to look, but whoever watches needs to be told.
      await board.markBriefly([action.from, action.to], job);
      if (job.aborted) return;
    }
    shown.movesLeft = reply.movesLeft;
    figures.show(shown);
    await board.play(reply.events, job, (progress) => {
      addProgress(shown, progress, (goal, cleared, place) =>
        flights.launch(goal, cleared, board, figures.goalIconAt(place)),
      );
      figures.show(shown);
    });
    if (job.aborted) return;
    Object.assign(shown, reply);
    figures.show(shown);
    if (index < steps.length - 1) return;
    board.playEnding(summary.outcome === "won");
  }

  /** @type {ReplayView["review"]} */
  const review = {
    label: t("review"),
    async open(player) {
      player.pause();
      const found = await inOrder(() => invoke("candy_review", { id: summary.id }));
      if (!signal.aborted && !isDialogOpen()) openReview(found);
    },
  };

  return {
    board,
    elements: [figures.element, board.element, flights.element],
    aspect: 1,
    show(view) {
      shown = /** @type {CandyView} */ (view);
      board.show(positionOf(shown));
      flights.clear();
      figures.show(shown);
    },
    perform,
    pauseBefore: () => PAUSE_MS,
    describe(index) {
      const { action, reply } = steps[index];
      if (action.type === "playOn") return t("replay.said.playOn");
      const [from, to] = [grid.address(action.from), grid.address(action.to)];
      const places = { ...from, toRow: to.row, toColumn: to.column };
      return t("replay.said.swap", { ...places, score: reply.score });
    },
    describeStatus: () => describeStatus(shown),
    describeNeighbours: () => describeNeighbours(grid, SIDES),
    setSpeed: (speed) => board.setSpeed(speed),
    review: typeof summary.category === "string" ? review : undefined,
  };
}

function createFigures() {
  const score = stat(t("candy.score"), "card");
  const moves = stat(t("candy.moves"), "card");
  const goals = el("ul", { class: "goals", "aria-label": t("journey.goals") });
  const aim = el("div", "stat card aim");
  return {
    element: el("div", "readings", score.element, moves.element, aim),
    /** @param {number} place */
    goalIconAt: (place) => goals.querySelectorAll(".token")[place],
    /** @param {CandyView} view */
    show({ level, status, stars = 0, ...view }) {
      const levelWon = level && status === "won";
      score.value.textContent = formatNumber(view.score);
      moves.value.textContent = formatNumber(levelWon ? 0 : view.movesLeft);
      aim.hidden = !level;
      fill(goals, ...(view.goals ?? []).map(goalChip));
      fill(aim, levelWon ? starRow(stars) : goals);
    },
  };
}
