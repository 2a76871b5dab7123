// All that the app knows of a game. Launch loads only what the home screen needs of it.

/** @import { GameKind, Loaded } from "../../types/wire.js" */
/** @import { GameRecords } from "../features/records/game.js" */
/** @import { GameReplay } from "../features/replay/game.js" */
/** @import { Visit } from "../kit/screen.js" */
/** @import { Bests } from "../platform/profile.js" */
/** @import { Help } from "../play/help-dialog.js" */

/**
 * @typedef {object} Game
 * @property {GameKind} kind
 * @property {(loaded: Loaded, bests: Bests) => Tile} tile
 * @property {() => string} describeDaily What its daily puzzle is, in a few words.
 * @property {() => Promise<(() => Help)[]>} loadHelp One for each mode.
 * @property {() => Promise<(visit: Visit, openSettings: () => Promise<void>) => unknown>} loadScreen
 * @property {() => Promise<GameRecords>} loadRecords
 * @property {() => Promise<GameReplay>} loadReplay
 */

/**
 * @typedef {object} Tile
 * @property {HTMLElement} art
 * @property {[name: string, value: string][]} bests Only those that have been set.
 * @property {string | false} progress How far the game in progress has got, if there is one.
 */

export {};
