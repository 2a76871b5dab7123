// What a Candy Match mode can say about itself.

/** @import { CandyAction, CandyMode, CandyReply, CandyView, Category, Summary } from "../../../../types/wire.js" */
/** @import { Song } from "../../../audio/notation.js" */
/** @import { Child } from "../../../kit/dom.js" */
/** @import { Bests } from "../../../platform/profile.js" */
/** @import { GameScreen } from "../../../play/game-screen.js" */
/** @import { Help } from "../../../play/help-dialog.js" */
/** @import { WaySummary } from "../../game.js" */
/** @import { Position } from "../board/view.js" */

/**
 * The part of a mode that is loaded at launch, so it imports only what the home screen needs.
 * @typedef {object} ModeEntry
 * @property {() => string} name
 * @property {() => string} [description] Without one, the picker and the help do not list the mode.
 * @property {(view: CandyView, movesLeft: string) => string} [homeProgress] For a game under way.
 * @property {(view: CandyView) => string} [homeDetail] In place of its score, in the list of games.
 * @property {(bests: Bests) => WaySummary} [homeSummary] For its button.
 * @property {() => Promise<ModeOverrides>} load The rest of the mode.
 */

/**
 * The rest of a mode. All but `deal` has a default, in `defaults.js`.
 * @typedef {object} ModeDetails
 * @property {(last: CandyView | null) => Promise<CandyView>} deal Starts the game after `last`,
 *   which was of this mode.
 * @property {(view: CandyView) => Position} position
 * @property {(view: CandyView) => string} scene A file of `art/scenes`.
 * @property {(view: CandyView) => Song} song
 * @property {boolean} takesEarlySwaps Whether a swap may be made while the last is being shown.
 * @property {boolean} isNeverLost Whether the records leave out its wins and streaks.
 * @property {boolean} isScored If not, its points are neither shown nor spoken, and rank no games.
 * @property {boolean} isTimed Whether a clock runs, so that any distraction must pause it.
 * @property {(view: CandyView) => Child[]} [openingCard] Over a new board.
 * @property {() => Omit<Help, "name">} help
 * @property {boolean} freeHints Whether a hint costs no record, and so needs no question.
 * @property {(context: ModeContext) => Panel} createPanel
 * @property {(context: ModeContext) => HTMLElement[]} createButtons Those after Hint.
 * @property {(context: ModeContext) => Record<string, () => unknown>} createKeys In lower case.
 * @property {(context: ModeContext) => Picker} [createPicker] In place of the header's row of modes.
 * @property {(view: CandyView) => Child} tip Shown by the board while no hint is.
 * @property {boolean} [tipFollowsMoves] Whether the tip is asked for again after each move.
 * @property {(reply: CandyReply, before: CandyView) => (string | false)[]} [describeMove] Spoken after
 *   a move's points, in place of the goals.
 * @property {(view: CandyView) => (string | undefined)[]} introduce Spoken as a game begins.
 * @property {(view: CandyView) => string[]} describeAim Spoken after the score and the moves.
 * @property {(view: CandyView, context: ModeContext) => Child[]} result The card at the end.
 * @property {(view: CandyView) => string} gameName In a shared result.
 * @property {(category: Category) => string} categoryName In the records.
 * @property {(category: Category) => number} categoryRank Orders the mode's own categories.
 * @property {(category: Category) => Category} listedUnder Itself, unless it is part of another.
 * @property {(summary: Summary) => Child[]} recordDetails Under a game's score in the records.
 * @property {() => Panel} createReplayPanel
 * @property {(id: string, signal: AbortSignal) => Promise<unknown>} [openReview] For a finished game.
 */

/** @typedef {Pick<ModeDetails, "deal"> & Partial<ModeDetails>} ModeOverrides */
/** @typedef {ModeEntry & ModeDetails & { id: CandyMode }} Mode */
/** @typedef {Record<CandyMode, Mode>} Modes */

/**
 * What the game screen lends to a mode.
 * @typedef {object} ModeContext
 * @property {GameScreen<"candy">} screen
 * @property {AbortSignal} signal Aborts when the screen is left.
 * @property {ListedMode[]} listedModes
 * @property {() => CandyView | undefined} beforeLastMove If that was made on this screen.
 * @property {() => void} focusBoard
 * @property {() => void} refresh Shows the game again after an action that moved no piece.
 * @property {() => boolean} isShowingMove
 * @property {(action: CandyAction) => void} act Plays and shows it, unless the board is busy.
 */

/**
 * A mode that the picker lists.
 * @typedef {object} ListedMode
 * @property {CandyMode} id
 * @property {string} name
 * @property {string} text
 * @property {() => Promise<CandyView>} enter Brings back its game, or deals its next one.
 */

/**
 * The figures beside the board.
 * @typedef {object} Panel
 * @property {HTMLElement[]} elements
 * @property {(view: CandyView) => void} show Called many times in a move, so it must be cheap.
 * @property {(place: number) => HTMLElement} [goalIconAt] Where cleared pieces fly to.
 * @property {() => void} [stop] Ends its timers.
 */

/** @typedef {{ element: HTMLElement, show: (view: CandyView) => void }} Picker */

export {};
