// A Minesweeper game as a replay, at the pace at which it was played.

import { describeNeighbours } from "../../board/reading.js";
import { chooseHowToSave } from "../../features/share/replay-files.js";
import { stat } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { wait } from "../../kit/motion.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { enter } from "../../platform/history.js";
import { formatNumber, t } from "../../text/index.js";
import { MinesBoardView } from "./board/view.js";
import { minesLeft } from "./play/panel.js";
import { describeStatus } from "./play/reading.js";
import { presentResult } from "./play/result.js";
/** @import { MinesAction, MinesReply, MinesReview, MinesView, Replay } from "../../../types/wire.js" */
/** @import { GameReplay, ReplayView } from "../../features/replay/game.js" */
/** @import { ReviewedParts } from "./review/review.js" */
import { minesRecords } from "./records.js";
import { shows } from "./review/options.js";
import { createReview } from "./review/review.js";

/** For the first step, for others before the clock starts, and at most when waits are skipped. */
const PAUSE_MS = { first: 600, untimed: 80, skipping: 400 };
/** The room that they may need beside the board, as a share of its height. */
const ZOOM_CONTROLS = 0.17;

/** @type {GameReplay} */
export const minesReplay = {
  nameOf: minesRecords.nameOf,
  createView(replay, signal) {
    const { id } = replay.summary;
    const view = createPlainView(replay, signal);
    return {
      ...view,
      ...createReview(id, view, signal),
      playFrom: async (step) => ({
        game: "mines",
        view: await invoke("mines_play_from", { id, step }),
      }),
      save: () => chooseHowToSave(id),
    };
  },
};

/**
 * The game without its review.
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @param {{ isPlayed?: boolean }} [options] A game that nobody played has no time and no result.
 * @returns {ReplayView & ReviewedParts}
 */
export function createPlainView({ summary, ...replay }, signal, { isPlayed = true } = {}) {
  const steps = /** @type {{ action: MinesAction, reply: MinesReply }[]} */ (replay.steps);
  const board = new MinesBoardView(signal, { watching: true });
  const { grid } = board;
  const counter = stat(t("mines.mines"), "card");
  const time = stat(t(isPlayed ? "mines.time" : "mines.result.clicks"), "card");
  const note = el("div", "note");
  const readings = el("div", "readings", counter.element, time.element, note);
  const times = steps.map(({ reply }) => reply.elapsedMs);
  /** @type {MinesView} */
  let shown;
  /** @type {Promise<MinesReview> | undefined} */
  let review;

  /** @param {number} position */
  function showState(position) {
    counter.value.textContent = minesLeft(shown, board.flags);
    if (!isPlayed) time.value.textContent = formatNumber(position);
    const cell = position > 0 ? steps[position - 1].action.cell : null;
    const isOver = shown.stage === "over";
    if (cell !== null) board.scrollTo([cell]);
    board.markLastMove(isOver ? null : cell);
    if (isOver && isPlayed) showResult(shown);
  }

  /** @param {MinesView} view */
  async function showResult(view) {
    review ??= inOrder(() => invoke("mines_review", { id: summary.id }));
    // After the words for the last step, which would replace the result's.
    const [found] = await Promise.all([review, wait(0)]);
    if (signal.aborted || shown !== view) return;
    presentResult(view, found, { board, note, isReplay: true, openLesson });
  }

  return {
    board,
    elements: [readings, board.element],
    readings,
    clock: time.value,
    cells: steps.map(({ action }) => action.cell),
    times,
    aspect: () => Math.max(1, shown.cols / shown.rows) + ZOOM_CONTROLS,
    show(view, position) {
      shown = /** @type {MinesView} */ (view);
      board.markProof(null);
      note.replaceChildren();
      board.show(shown);
      showState(position);
    },
    playStep(index) {
      const { action, reply } = steps[index];
      Object.assign(shown, reply);
      board.play(reply, action.cell);
      showState(index + 1);
    },
    pauseBefore(index, fromMs) {
      if (index === 0) return PAUSE_MS.first;
      if (times[index] === 0) return PAUSE_MS.untimed;
      return Math.min(times[index] - fromMs, shows.skipWaits ? PAUSE_MS.skipping : Infinity);
    },
    describe(index) {
      const { action, reply } = steps[index];
      const address = grid.address(action.cell);
      if (action.type !== "chordOrFlag") return t(`replay.said.${action.type}`, address);
      const flagged = reply.events.some(({ type }) => type === "flag");
      return t(flagged ? "replay.said.flagAround" : "replay.said.chord", address);
    },
    describeStatus: () => describeStatus(shown, board),
    describeNeighbours: () => describeNeighbours(grid),
  };
}

/** @param {string} lesson */
function openLesson(lesson) {
  return enter(`#/lesson/${lesson}`);
}
