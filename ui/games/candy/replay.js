// A Candy Match game as a replay.

/** @import { CandyAction, CandyReply, CandyView, Replay } from "../../../types/wire.js" */
/** @import { GameReplay, ReplayView } from "../../features/replay/game.js" */
/** @import { Mode, Modes } from "./modes/types.js" */
import { describeNeighbours, SIDES } from "../../board/reading.js";
import { el } from "../../kit/dom.js";
import { invoke } from "../../platform/bridge.js";
import { t } from "../../text/index.js";
import { CandyBoardView } from "./board/view.js";
import { modeOfCategory } from "./modes/load.js";
import { GoalFlights } from "./play/goal-flights.js";
import { playMove } from "./play/move.js";
import { describeStatus } from "./play/reading.js";

const PAUSE_MS = 350;

/**
 * @param {Modes} modes
 * @returns {GameReplay}
 */
export function candyReplay(modes) {
  return {
    nameOf: (category) => modeOfCategory(modes, category).categoryName(category),
    createView: (replay, signal) =>
      createView(modeOfCategory(modes, replay.summary.category), replay, signal),
  };
}

/**
 * @param {Mode} mode
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @returns {ReplayView}
 */
function createView(mode, { summary, ...replay }, signal) {
  const steps = /** @type {{ action: CandyAction, reply: CandyReply }[]} */ (replay.steps);
  const board = new CandyBoardView(signal);
  const { grid } = board;
  const panel = mode.createReplayPanel();
  const flights = new GoalFlights(board);
  /** @type {CandyView} The figures on screen. */
  let shown;

  /** @type {ReplayView["playStep"]} */
  async function playStep(index, job) {
    const { action, reply } = steps[index];
    // The player knew where to look, but whoever watches needs to be told.
    if (action.type === "swap") await board.markBriefly([action.from, action.to], job);
    if (job.aborted) return;
    await playMove(shown, reply, { board, panel, flights }, job);
    if (job.aborted) return;
    Object.assign(shown, reply);
    panel.show(shown);
    if (index === steps.length - 1) board.playEnding(summary.outcome === "won");
  }

  const { openReview } = mode;
  /** @type {ReplayView["review"]} */
  const review = openReview && {
    label: t("review"),
    async open(player) {
      player.pause();
      await openReview(summary.id, signal);
    },
  };

  return {
    board,
    elements: [el("div", "readings", ...panel.elements), board.element, flights.element],
    aspect: () => 1,
    show(view) {
      shown = /** @type {CandyView} */ (view);
      flights.reset(shown.goals);
      panel.show(shown);
      board.show(mode.position(shown));
    },
    playStep,
    pauseBefore: () => PAUSE_MS,
    describe(index) {
      const { action, reply } = steps[index];
      if (action.type !== "swap") return t(`replay.said.${action.type}`);
      const [from, to] = [grid.address(action.from), grid.address(action.to)];
      const places = { ...from, toRow: to.row, toColumn: to.column };
      return t("replay.said.swap", { ...places, score: reply.score });
    },
    describeStatus: () => describeStatus(mode, shown),
    describeNeighbours: () => describeNeighbours(grid, SIDES),
    setSpeed: (speed) => board.setSpeed(speed),
    review,
    playFrom: async (step) => ({
      game: "candy",
      view: await invoke("candy_play_from", { id: summary.id, step }),
    }),
  };
}
