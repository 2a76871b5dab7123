// What the review lays on the board: the odds, what could be proved, and the pointer's path.

/** @import { PointerPlace } from "../../../../types/wire.js" */
/** @import { PlayerControls } from "../../../features/replay/game.js" */
/** @import { MinesBoardView } from "../board/view.js" */
import { invoke } from "../../../platform/bridge.js";
import { shows } from "./options.js";

const TRAIL_MS = 1200;

/**
 * Gives a function that brings the odds up to date. Only one request is out at a time, and outside the
 * queue, so that a large board's odds hold up no step.
 * @param {string} id
 * @param {MinesBoardView} board
 * @param {PlayerControls} player
 * @param {number} length
 */
export function followOdds(id, board, player, length) {
  let shown = "";
  let isAsking = false;
  const wanted = () => {
    const isInPlay = player.position > 0 && player.position < length;
    const kind = shows.odds ? "odds" : shows.provable && "provable";
    return isInPlay && kind ? `${kind} ${player.position}` : "";
  };
  return async function update() {
    const asked = wanted();
    if (asked === shown) return;
    if (shown) board.markOdds(null);
    shown = "";
    if (!asked || isAsking || !player.settled) return;
    isAsking = true;
    const { exact, odds } = await invoke("mines_odds_at", { id, step: player.position }).finally(
      () => {
        isAsking = false;
      },
    );
    if (asked !== wanted()) return update();
    /** @type {(chance: number | null, at: number) => number | null} */
    const news = (chance, at) => {
      const isKnown = chance === 1 && board.faces[at] === "flag";
      return isKnown || (shows.provable && chance !== 0 && chance !== 1) ? null : chance;
    };
    board.markOdds({ exact, odds: odds.map(news) });
    shown = asked;
  };
}

/**
 * The latest part of the path, up to where the pointer is at `ms`.
 * @param {PointerPlace[]} path
 * @param {number} position
 * @param {number} ms
 */
export function trailAt(path, position, ms) {
  /** @param {PointerPlace} place */
  const isAhead = (place) => place.step > position || (place.step === position && place.ms >= ms);
  const next = path.findIndex(isAhead);
  const past = path.slice(0, next < 0 ? undefined : next).filter((it) => it.ms >= ms - TRAIL_MS);
  const [from, to] = [path.at(next < 0 ? -1 : next - 1), path[next]];
  if (!from || next === 0) return [];
  const share = to && to.ms > from.ms ? Math.min(1, (ms - from.ms) / (to.ms - from.ms)) : 0;
  /** @param {"x" | "y"} axis */
  const between = (axis) => from[axis] + ((to ?? from)[axis] - from[axis]) * share;
  return [...past, { x: between("x"), y: between("y"), buttons: from.buttons }];
}
