/** @import { Views } from "../../../types/tauri.js" */
/** @import { Category, GameKind, Replay } from "../../../types/wire.js" */
/** @import { BoardView } from "../../board/view.js" */

/**
 * All that replays know of a game.
 * @typedef {object} GameReplay
 * @property {(category: Category) => string} nameOf
 * @property {(replay: Replay, signal: AbortSignal) => ReplayView} createView
 */

/**
 * One finished game, on its board. An `index` is a step's place in the game, from 0.
 * @typedef {object} ReplayView
 * @property {BoardView} board
 * @property {HTMLElement[]} elements The board's and those beside it, in order.
 * @property {number} aspect The width that the board would like, over its height.
 * @property {(view: Views[GameKind], position: number) => void} show Cuts short any animation.
 * @property {(index: number, signal: AbortSignal) => unknown} playStep Animates the next step.
 * @property {(index: number) => number} pauseBefore In milliseconds, at the usual speed.
 * @property {(index: number) => string} describe
 * @property {() => (string | false)[]} describeStatus
 * @property {() => string[]} describeNeighbours Those of the cursor.
 * @property {(speed: number) => void} [setSpeed]
 * @property {{ label: string, open: (player: PlayerControls) => unknown }} [review]
 */

/** @typedef {{ pause(): void, seek(position: number): unknown }} PlayerControls */

export {};
