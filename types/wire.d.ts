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

export type ErrorCode = "badArguments" | "noGame" | "staleTurn" | "paused" | "nothingToUndo" | "gameOver" | "offBoard" | "notAdjacent" | "targetOutOfRange" | "cannotPlayOn" | "sizeOutOfRange" | "minesOutOfRange" | "noFairBoard" | "notOver" | "internal";

export type Fall = { from: number, to: number, };

export type GameKind = "candy" | "mines";

export type Loaded = { candy: CandyView | null, mines: MinesView | null, notices: Array<Notice>, };

export type MinesAction = { "type": "open", cell: number, } | { "type": "flag", cell: number, } | { "type": "chord", cell: number, };

export type MinesCell = "covered" | "flag" | number;

export type MinesEvent = { "type": "reveal", cells: Array<Revealed>, } | { "type": "flag", at: number, on: boolean, } | { "type": "end", won: boolean, mines: Array<number>, exploded: Array<number>, threeBv: number, };

export type MinesHint = {
/**
 * Every one of the cells has a flag, which must come off before it can be opened. With a
 * `safe` verdict, that is a flag proved wrong. When this is false, none of them has one.
 */
unflag: boolean, verdict: MinesVerdict,
/**
 * The cells that the verdict is about: at least one, and exactly one for a guess.
 */
cells: Array<number>,
/**
 * The open numbers that prove it.
 */
because: Array<number>,
/**
 * The proven mines that it leans on.
 */
known: Array<number>, reason: MinesReason, };

export type MinesLoss = { "type": "provenMine", cell: number, proof: MinesProof, } | { "type": "missedSafe", cell: number, risk: number, exact: boolean, proof: MinesProof, } | { "type": "forcedGuess", cell: number, risk: number, exact: boolean, lowestRisk: number, };

export type MinesOdds = {
/**
 * False if the position was too tangled to count, so that `odds` holds estimates.
 */
exact: boolean,
/**
 * Each covered cell's chance of being a mine. Even among estimates, 0 and 1 are certain.
 */
odds: Array<number | null>, };

export type MinesProof = { verdict: MinesVerdict,
/**
 * The cells that the verdict is about: at least one, and exactly one for a guess.
 */
cells: Array<number>,
/**
 * The open numbers that prove it.
 */
because: Array<number>,
/**
 * The proven mines that it leans on.
 */
known: Array<number>, reason: MinesReason, };

export type MinesReason = { "type": "firstOpen" } | { "type": "oneNumber", number: number, needs: number, } | { "type": "twoNumbers", more: number, moreNumber: number, moreNeeds: number, moreAlone: number, fewer: number, fewerNumber: number, fewerNeeds: number, shared: Array<number>, } | { "type": "chain" } | { "type": "mineCount", minesLeft: number, elsewhere: number, } | { "type": "guess", risk: number, lowestRisk: number, exact: boolean, };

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

export type MinesReview = { turn: number, threeBv: number,
/**
 * Every action, including those that changed nothing.
 */
clicks: number,
/**
 * Only for a win that took any time.
 */
threeBvPerSecond: number | null,
/**
 * 3BV over clicks, for a win. Chords can take it above 1.
 */
efficiency: number | null,
/**
 * From the cell that the player opened first.
 */
hardestStep: MinesStep, loss: MinesLoss | null,
/**
 * Whether a chord lost the game, which takes a wrong flag.
 */
lostByChord: boolean, };

export type MinesSetup = { cols: number, rows: number, mines?: number, noGuess?: boolean, seed?: string, layout?: Array<number>, start?: number, };

export type MinesStatus = "ready" | "playing" | "won" | "lost";

export type MinesStep = "oneNumber" | "twoNumbers" | "chain" | "mineCount" | "guess";

export type MinesVerdict = "safe" | "mine" | "guess";

export type MinesView = { status: MinesStatus, cols: number, rows: number, mines: number, noGuess: boolean, cells: Array<MinesCell>,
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

export type Refusal = { code: ErrorCode, message: string,
/**
 * A number of mines to offer: the most that fit, or as many as should need no guess.
 */
mines?: number, };

export type Revealed = { at: number, count: number, };

export type Stage = "fresh" | "underway" | "over";
