// A Minesweeper game as a replay, at the pace at which it was played.

/** @import { MinesAction, MinesReply, MinesReview, MinesView, Replay } from "../../../types/wire.js" */
/** @import { Reel } from "../../features/replay/screen.js" */
import { FOR_WATCHING } from "../../board/kept-view.js";
import { wordNeighbours } from "../../board/reading.js";
import { Viewport } from "../../board/viewport.js";
import { stat } from "../../kit/controls.js";
import { el } from "../../kit/dom.js";
import { wait } from "../../kit/motion.js";
import { inOrder, invoke } from "../../platform/bridge.js";
import { formatSeconds, t } from "../../text/index.js";
import { MinesBoard } from "./board/board.js";
import { ProofMarks } from "./board/marks.js";
import { playFeedback } from "./play/feedback.js";
import { minesLeft } from "./play/panel.js";
import { wordStatus } from "./play/reading.js";
import { presentResult } from "./play/result.js";

/** A long think is cut short, and the quickest clicks can still be told apart. */
const PAUSE_MS = { first: 600, least: 80, most: 2000 };
/** The room that they may need beside the board, as a share of its height. */
const ZOOM_CONTROLS = 0.17;

/**
 * @param {Replay} replay
 * @param {AbortSignal} signal
 * @returns {Reel}
 */
export function minesReel({ summary, ...replay }, signal) {
  const steps = /** @type {{ action: MinesAction, reply: MinesReply }[]} */ (replay.steps);
  const board = new MinesBoard();
  const { grid } = board;
  const scroller = el("div", "scroller", grid.element);
  const effects = el("div", { class: "effects", "aria-hidden": "true" });
  const frame = el("div", "frame", scroller, effects);
  const stage = el("div", "stage", frame);
  const viewport = new Viewport(stage, grid, signal, FOR_WATCHING);
  const marks = new ProofMarks(board, scroller);
  const counter = stat(t("mines.mines"), "card");
  const time = stat(t("mines.time"), "card");
  const note = el("div", "note");
  /** @type {MinesView} */
  let shown;
  /** @type {HTMLElement | undefined} */
  let pointedAt;
  /** @type {Promise<MinesReview> | undefined} */
  let review;

  /** @param {number} position */
  function settle(position) {
    counter.value.textContent = minesLeft(shown, board.flags);
    time.value.textContent = formatSeconds(shown.elapsedMs);
    grid.element.dataset.status = shown.status;
    pointedAt?.classList.remove("played");
    const cell = steps[position - 1]?.action.cell;
    pointedAt = grid.cells[cell];
    if (pointedAt) marks.bringIntoView({ cells: [cell], because: [] });
    if (shown.stage === "over") showResult(shown);
    else pointedAt?.classList.add("played");
  }

  /** @param {MinesView} view */
  async function showResult(view) {
    review ??= inOrder(() => invoke("mines_review", { id: summary.id }));
    // After the words for the last step, which would replace the result's.
    const [found] = await Promise.all([review, wait(0)]);
    if (signal.aborted || shown !== view) return;
    presentResult(view, found, { board, marks, note });
  }

  return {
    stage,
    figures: el("div", "readings", counter.element, time.element, note),
    get aspect() {
      return Math.max(1, shown.cols / shown.rows) + ZOOM_CONTROLS;
    },
    show(view, position) {
      shown = /** @type {MinesView} */ (view);
      marks.clear();
      note.replaceChildren();
      effects.replaceChildren();
      if (board.draw(shown)) viewport.refit();
      settle(position);
    },
    perform(index) {
      const { action, reply } = steps[index];
      Object.assign(shown, reply);
      for (const event of reply.events) board.apply(event, action.cell);
      settle(index + 1);
      const last = reply.events.at(-1);
      if (last) playFeedback(last, { frame, effects });
    },
    pauseBefore(index) {
      if (index === 0) return PAUSE_MS.first;
      const thought = steps[index].reply.elapsedMs - steps[index - 1].reply.elapsedMs;
      return Math.max(PAUSE_MS.least, Math.min(PAUSE_MS.most, thought));
    },
    describe(index) {
      const { type, cell } = steps[index].action;
      return t(`replay.said.${type}`, grid.address(cell));
    },
    wordStatus: () => wordStatus(shown, board),
    wordNeighbours: () => wordNeighbours(grid),
    review:
      summary.outcome === "lost"
        ? { label: t("replay.why"), open: (projector) => projector.seek(steps.length) }
        : undefined,
  };
}
