// The keys that read a candy board out. The legal swaps are what a sighted player sees at a
// glance, so they are not advice, and come in no order of merit.

/** @import { CandyEvent, CandyReply, CandyView } from "../../../../types/wire.js" */
/** @import { GridNavigation } from "../../../board/view.js" */
/** @import { Mode, Modes } from "../modes/types.js" */
/** @import { Session } from "../../../play/session.js" */
import { describeNeighbours, jumpAmong, readingOrder, SIDES } from "../../../board/reading.js";
import { say } from "../../../kit/speech.js";
import { invoke } from "../../../platform/bridge.js";
import { t } from "../../../text/index.js";
import { describeCell } from "../board/pictures.js";
import { describeGoalProgress } from "./goals.js";

/**
 * @param {GridNavigation} grid
 * @param {Session<"candy">} session
 * @param {Modes} modes
 * @param {() => boolean} isReady Whether the board has settled, and a move can be made.
 */
export function readingKeys(grid, session, modes, isReady) {
  /** @typedef {{ from: number, to: number }} Swap */

  /** @param {(swaps: Swap[]) => void} read Gets each swap from its upper or left cell. */
  const withSwaps = (read) => async () => {
    if (!isReady()) return sayWhyNot();
    const found = await session.send(() => invoke("candy_swaps", {}));
    if (!found || found.turn !== session.view?.turn || !session.playable) return;
    const order = readingOrder(grid);
    read(
      found.swaps
        .map(({ from, to }) => ({ from: Math.min(from, to), to: Math.max(from, to) }))
        .sort((one, other) => order(one.from, other.from) || order(one.to, other.to)),
    );
  };

  function sayWhyNot() {
    const { view } = session;
    if (view?.stage === "over") say(...describeStatus(modes[view.mode], view));
    else say(t(view?.paused ? "said.paused" : "candy.said.moving"));
  }

  /** @param {Swap} swap */
  const wayOf = ({ from, to }) => t(to === from + 1 ? "candy.swap.right" : "candy.swap.down");

  /** @param {Swap[]} swaps */
  const list = (swaps) =>
    say(
      t("candy.said.swaps", { count: swaps.length }),
      ...swaps.map((swap) =>
        t("candy.said.swap", { ...grid.address(swap.from), way: wayOf(swap) }),
      ),
    );

  /** @type {(swaps: Swap[], direction: 1 | -1) => void} */
  const jump = (swaps, direction) => {
    const cells = swaps.map(({ from }) => from);
    jumpAmong(grid, cells, direction);
    const here = swaps.filter(({ from }) => from === grid.cursor);
    say(
      ...here.map((swap) =>
        t("candy.said.swapHere", { way: wayOf(swap), other: grid.contents[swap.to] }),
      ),
    );
  };

  return {
    s() {
      if (session.view) say(...describeStatus(modes[session.view.mode], session.view));
    },
    n: () => (session.view?.paused ? sayWhyNot() : say(...describeNeighbours(grid, SIDES))),
    l: withSwaps(list),
    j: withSwaps((swaps) => jump(swaps, 1)),
    k: withSwaps((swaps) => jump(swaps, -1)),
  };
}

/**
 * @param {Mode} mode
 * @param {CandyView} view
 */
export function describeStatus(mode, view) {
  const { status, stage, score, movesLeft, moveLimit } = view;
  return [
    status !== "playing" && stage === "over" && t(`said.${status}`),
    mode.isScored
      ? t(moveLimit ? "candy.said.status" : "candy.said.score", { score, moves: movesLeft })
      : t("candy.said.moves", { moves: movesLeft }),
    ...mode.describeAim(view),
  ];
}

/**
 * A move's one spoken summary.
 * @param {CandyReply} reply
 * @param {CandyView} before
 * @param {Mode} mode
 * @param {GridNavigation} grid
 */
export function announceMove(reply, before, mode, grid) {
  const { events, score, movesLeft: moves, goals = [] } = reply;
  /** @param {(typeof events)[number]["type"]} wanted */
  const has = (wanted) => events.some(({ type }) => type === wanted);
  const points = score - before.score;
  if (has("undo")) return say(t("candy.said.undone", { moves }));
  if (points === 0) return has("swap") && say(t("candy.said.refused"));
  say(
    mode.isScored
      ? t(before.moveLimit ? "candy.said.move" : "candy.said.points", { points, score, moves })
      : t("candy.said.moves", { moves }),
    ...(mode.describeMove?.(reply, before) ?? goals.map(describeGoalProgress)),
    ...describeBoardTurn(events, grid),
    has("shuffle") && !has("stage") && t("candy.shuffled"),
  );
}

/**
 * What the board did by itself after a move.
 * @param {CandyEvent[]} events
 * @param {GridNavigation} grid
 */
function describeBoardTurn(events, grid) {
  return events.flatMap((event) => {
    switch (event.type) {
      case "convey":
        return t("candy.said.convey");
      case "countdown": {
        const { at, left } = event.cells.reduce((a, b) => (b.left < a.left ? b : a));
        return t("candy.said.countdown", { ...grid.address(at), count: left });
      }
      case "spread":
        return t("candy.said.spread", {
          ...grid.address(event.to),
          name: t(`goal.${event.obstacle}`),
        });
      case "dispense":
        return t("candy.said.dispense", {
          ...grid.address(event.at),
          name: describeCell(event.cell),
        });
      default:
        return [];
    }
  });
}
