/** @import { Views } from "../../../types/tauri.js" */
/** @import { Category, GameKind, Opened, Replay } from "../../../types/wire.js" */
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
 * @property {() => number} aspect The width that the board would like, over its height.
 * @property {(view: Views[GameKind], position: number) => void} show Cuts short any animation.
 * @property {(index: number, signal: AbortSignal) => unknown} playStep Animates the next step.
 * @property {(index: number, fromMs: number) => number} pauseBefore In milliseconds, at the usual
 *   speed, when the game's clock reads `fromMs`.
 * @property {number[]} [times] The game's clock at each step, if the replay runs by it.
 * @property {(index: number) => string} describe
 * @property {() => (string | false)[]} describeStatus
 * @property {() => string[]} describeNeighbours Those of the cursor.
 * @property {(speed: number) => void} [setSpeed]
 * @property {{ label: string, open: (player: PlayerControls) => unknown }} [review]
 * @property {(player: PlayerControls) => Attachments} [attach]
 * @property {(position: number) => Promise<Opened>} [playFrom] Starts a game at that position.
 * @property {() => unknown} [save] Offers the game as a file.
 */

/**
 * What a game adds to the screen that follows the replay.
 * @typedef {object} Attachments
 * @property {HTMLElement} timeline Takes the slider's place for a pointer.
 * @property {HTMLElement} panel Stands beside the board, where there is room.
 * @property {Record<string, () => unknown>} keys
 */

/**
 * @typedef {object} PlayerState
 * @property {number} position
 * @property {number} ms
 * @property {boolean} playing
 * @property {boolean} settled
 * @property {() => void} pause
 * @property {(position: number) => unknown} seek
 * @property {(ms: number) => unknown} seekTime
 * @property {() => void} retime
 */

/** @typedef {EventTarget & PlayerState} PlayerControls */

export {};
