// The keys that read a minefield out, and that jump along its frontier.

/** @import { MinesEvent, MinesView } from "../../../../types/wire.js" */
/** @import { Session } from "../../../play/session.js" */
/** @import { MinesBoardView } from "../board/view.js" */
import { describeNeighbours, jumpAmong } from "../../../board/reading.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";
import { mainEvent, nameOfFace } from "../cells.js";

/**
 * @param {MinesBoardView} board
 * @param {Session<"mines">} session
 */
export function readingKeys(board, session) {
  const { grid } = board;

  /** @param {number} cell */
  const count = (cell) => {
    const faces = board.around(cell).flatMap((at) => (at === cell ? [] : board.faces[at]));
    const covered = faces.filter((face) => face === "covered").length;
    return { covered, flags: faces.filter((face) => face === "flag").length };
  };

  /** @param {1 | -1} direction */
  const jump = (direction) => {
    const frontier = board.faces.flatMap((face, at) =>
      typeof face === "number" && count(at).covered > 0 ? at : [],
    );
    if (jumpAmong(grid, frontier, direction)) return;
    // Flags may wall off the last covered cells from every number.
    const covered = board.faces.flatMap((face, at) => (face === "covered" ? at : []));
    if (board.opened === 0 || !jumpAmong(grid, covered, direction)) say(t("mines.said.noFrontier"));
  };

  /** @param {MinesView} view */
  const sayStatus = async (view) => {
    // The page's view holds the time of the last move only.
    const { elapsedMs = 0 } = (await invoke("load", {})).mines ?? {};
    say(...describeStatus({ ...view, elapsedMs }, board));
  };

  /**
   * After the moves that are on their way, and never through the cover of a pause.
   * @param {(view: MinesView) => unknown} read
   */
  const inTurn = (read) => () =>
    session.send(async () => {
      if (session.view?.paused) say(t("said.paused"));
      else if (session.view) await read(session.view);
    });

  return {
    s: inTurn(sayStatus),
    n: inTurn(() => say(t("mines.said.around", count(grid.cursor)), ...describeNeighbours(grid))),
    j: inTurn(() => jump(1)),
    k: inTurn(() => jump(-1)),
  };
}

/** @type {(view: MinesView, board: MinesBoardView) => (string | false)[]} */
export function describeStatus({ status, mines, elapsedMs }, { flags, faces, opened, grid }) {
  return [
    (status === "won" || status === "lost") && t(`said.${status}`),
    t("mines.said.status", {
      left: mines - flags,
      safe: faces.length - mines - opened,
      count: Math.floor(elapsedMs / 1000),
    }),
    t("said.size", { rows: grid.rows, cols: grid.cols }),
  ];
}

/**
 * A move's one spoken summary. The end, and an exercise's refusal, are spoken with their reasons.
 * @param {MinesEvent[]} events
 * @param {number} left What the mine counter shows.
 */
export function announceMove(events, left) {
  const event = mainEvent(events);
  if (events.length === 0) say(t("mines.said.nothing"));
  if (!event) return;
  if (event.type === "reveal") {
    const { length: count, 0: first } = event.cells;
    say(
      count > 1
        ? t("mines.said.flood", { count })
        : t("mines.said.opened", { content: nameOfFace(first.count) }),
    );
  } else if (event.type === "flag") {
    const count = events.filter(({ type }) => type === "flag").length;
    if (count > 1) say(t("mines.said.flags", { count, left }));
    else say(t(event.on ? "mines.said.flagged" : "mines.said.unflagged", { left }));
  } else if (event.type === "question") {
    say(t(event.on ? "mines.said.questioned" : "mines.said.unquestioned", { left }));
  }
}

/**
 * Says what a new board is like. Its size is left to the status, since it may yet be turned.
 * @param {MinesView} view
 */
export function introduce({ stage, paused, mines }) {
  if (stage === "fresh" && !paused) say(t("mines.said.new", { count: mines }));
}
