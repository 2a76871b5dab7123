// A Minesweeper game as a replay, at the pace at which it was played.

import { describeNeighbours } from "../../board/reading.js";
import { stat } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { wait } from "../../kit/motion.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { formatSeconds, t } from "../../text/index.js";
import { MinesBoardView } from "./board/view.js";
import { minesLeft } from "./play/panel.js";
import { describeStatus } from "./play/reading.js";
import { presentResult } from "./play/result.js";
/** @import { MinesAction, MinesReply, MinesReview, MinesView, Replay } from "../../../types/wire.js" */
/** @import { GameReplay, ReplayView } from "../../features/replay/game.js" */
import { minesRecords } from "./records.js";

/** A long think is cut short, and the quickest clicks can still be told apart. */
const PAUSE_MS = { first: 600, least: 80, most: 2000 };
/** The room that they may need beside the board, as a share of its height. */
const ZOOM_CONTROLS = 0.17;

/** @type {GameReplay} */
export const minesReplay = { nameOf: minesRecords.nameOf, createView };

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @returns {ReplayView}
 */
function createView({ summary, ...replay }, signal) {
  const steps = /** @type {{ action: MinesAction, reply: MinesReply }[]} */ (replay.steps);
  const board = new MinesBoardView(signal, { watching: true });
  const { grid } = board;
  const counter = stat(t("mines.mines"), "card");
  const time = stat(t("mines.time"), "card");
  const note = el("div", "note");
  /** @type {MinesView} */
  let shown;
  /** @type {Promise<MinesReview> | undefined} */
  let review;

  /** @param {number} position */
  function showState(position) {
    counter.value.textContent = minesLeft(shown, board.flags);
    time.value.textContent = formatSeconds(shown.elapsedMs);
    const cell = position > 0 ? steps[position - 1].action.cell : null;
    const isOver = shown.stage === "over";
    if (cell !== null) board.scrollTo([cell]);
    board.markLastMove(isOver ? null : cell);
    if (isOver) showResult(shown);
  }

  /** @param {MinesView} view */
  async function showResult(view) {
    review ??= inOrder(() => invoke("mines_review", { id: summary.id }));
    // After the words for the last step, which would replace the result's.
    const [found] = await Promise.all([review, wait(0)]);
    if (signal.aborted || shown !== view) return;
    presentResult(view, found, { board, note, isReplay: true });
  }

  return {
    board,
    elements: [el("div", "readings", counter.element, time.element, note), board.element],
    get aspect() {
      return Math.max(1, shown.cols / shown.rows) + ZOOM_CONTROLS;
    },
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
    pauseBefore(index) {
      if (index === 0) return PAUSE_MS.first;
      const thought = steps[index].reply.elapsedMs - steps[index - 1].reply.elapsedMs;
      return Math.max(PAUSE_MS.least, Math.min(PAUSE_MS.most, thought));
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
    review:
      summary.outcome === "lost"
        ? { label: t("replay.why"), open: (player) => player.seek(steps.length) }
        : undefined,
  };
}
