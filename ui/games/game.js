// All that the app knows of a game. Launch loads only what the home screen needs of it.

/** @import { GameKind, View } from "../../types/wire.js" */
/** @import { GameRecords } from "../features/records/game.js" */
/** @import { GameReplay } from "../features/replay/game.js" */
/** @import { IconName } from "../kit/icons.js" */
/** @import { Visit } from "../kit/screen.js" */
/** @import { Bests } from "../platform/profile.js" */
/** @import { Help } from "../play/help-dialog.js" */

/**
 * @typedef {object} Game
 * @property {GameKind} kind
 * @property {(bests: Bests) => Tile | Promise<Tile>} tile
 * @property {(view: View) => GameWords} describeGame For one of its own games in progress.
 * @property {() => string} describeDaily What its daily puzzle is, in a few words.
 * @property {() => Promise<(() => Help)[]>} loadHelp One for each mode.
 * @property {() => Promise<(visit: Visit, openSettings: () => Promise<void>) => unknown>} loadScreen
 * @property {() => Promise<GameRecords>} loadRecords
 * @property {() => Promise<GameReplay>} loadReplay
 */

/**
 * @typedef {object} Tile
 * @property {HTMLElement} art
 * @property {Way[]} ways
 * @property {{ name: string, icon: IconName, route: string }} [link] To a screen of its own.
 */

/**
 * What a way to play shows under and beside its name.
 * @typedef {object} WaySummary
 * @property {Element} picture A square, `--cell` wide.
 * @property {string} [progress] How far the player has got, or what awaits a new one.
 * @property {string} [note] A word or two more.
 * @property {number} [completed] From 0 to 1, shown as a bar.
 */

/**
 * @typedef {object} WayIn
 * @property {string} name
 * @property {(view: View) => boolean} owns Whether a game in progress is played this way.
 * @property {() => Promise<View>} start Called when none is. It imports the code that it needs.
 */

/** @typedef {WaySummary & WayIn} Way A mode or a level, which the home screen offers. */

/**
 * @typedef {object} GameWords
 * @property {string} progress What is being played, and how far it has got.
 * @property {string} detail What tells it from another game of its kind.
 */

export {};
