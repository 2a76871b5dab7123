// Generated from Rust by `UPDATE_TYPES=1 cargo test --lib`.

export type CandyAction = { "type": "swap", from: number, to: number, } | { "type": "playOn" };

export type CandyCell = { color: Color | null, };

export type CandyEvent = { "type": "swap", from: number, to: number, accepted: boolean, } | { "type": "chain", depth: number, } | { "type": "mark", cells: Array<number>, } | { "type": "clear", cells: Array<number>, points: number, } | { "type": "fall", moves: Array<Fall>, } | { "type": "refill", cells: Array<Refill>, } | { "type": "shuffle", cells: Array<CandyCell>, } | { "type": "end", won: boolean, };

export type CandyReply = { events: Array<CandyEvent>, score: number, movesLeft: number, status: CandyStatus,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean, };

export type CandySetup = { "mode": "classic", seed?: string, target?: number, };

export type CandyStatus = "playing" | "won" | "lost";

export type CandyView = { cells: Array<CandyCell>, target: number, score: number, movesLeft: number, status: CandyStatus,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean, };

export type Color = "red" | "blue" | "green" | "yellow" | "purple" | "orange";

export type ErrorCode = "badArguments" | "noGame" | "staleTurn" | "paused" | "nothingToUndo" | "gameOver" | "offBoard" | "notAdjacent" | "targetOutOfRange" | "cannotPlayOn" | "sizeOutOfRange" | "minesOutOfRange" | "internal";

export type Fall = { from: number, to: number, };

export type GameKind = "candy" | "mines";

export type Loaded = { candy: CandyView | null, mines: MinesView | null, notices: Array<Notice>, };

export type MinesAction = { "type": "open", cell: number, } | { "type": "flag", cell: number, } | { "type": "chord", cell: number, };

export type MinesCell = "covered" | "flag" | number;

export type MinesEvent = { "type": "reveal", cells: Array<Revealed>, } | { "type": "flag", at: number, on: boolean, } | { "type": "end", won: boolean, mines: Array<number>, exploded: Array<number>, };

export type MinesReply = { status: MinesStatus, events: Array<MinesEvent>,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean, };

export type MinesSetup = { cols: number, rows: number, mines?: number, seed?: string, layout?: Array<number>, start?: number, };

export type MinesStatus = "ready" | "playing" | "won" | "lost";

export type MinesView = { status: MinesStatus, cols: number, rows: number, mines: number, cells: Array<MinesCell>,
/**
 * The cell to open first, on a board that names one, until a cell is open.
 */
start: number | null,
/**
 * The `end` event of a finished game.
 */
end: MinesEvent | null,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean, };

export type Notice = { "code": "saveRestored" } | { "code": "saveDamaged" } | { "code": "saveNewer" } | { "code": "saveFailing" };

export type Refill = { at: number, color: Color, };

export type Refusal = { code: ErrorCode, message: string, };

export type Revealed = { at: number, count: number, };

export type Stage = "fresh" | "underway" | "over";
