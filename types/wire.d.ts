// Generated from Rust by `UPDATE_TYPES=1 cargo test --lib`.

export interface Commands {
  load: { args: Record<string, never>, reply: Loaded };
  pause: { args: { game: GameKind }, reply: View };
  resume: { args: { game: GameKind }, reply: View };
  undo_new: { args: { game: GameKind }, reply: View };
  games_in_progress: { args: Record<string, never>, reply: Array<GameInProgress> };
  continue_game: { args: { game: GameKind, key: string }, reply: View };
  log_failure: { args: { message: string }, reply: null };
  announce: { args: { text: string }, reply: null };
  candy_new: { args: { setup: CandySetup }, reply: CandyView };
  candy_play: { args: { turn: number, action: CandyAction }, reply: CandyReply };
  candy_switch: { args: { mode: CandyMode }, reply: CandyView | null };
  candy_map: { args: Record<string, never>, reply: CandyMap };
  candy_hint: { args: Record<string, never>, reply: AtTurn<CandySuggestion> };
  candy_swaps: { args: Record<string, never>, reply: CandySwaps };
  candy_review: { args: { id?: string | null }, reply: CandyReview };
  candy_chances: { args: { id: string, step: number }, reply: CandyChances | null };
  candy_play_from: { args: { id: string, step: number }, reply: CandyView };
  candy_shown: { args: { turn: number }, reply: number };
  candy_medals: { args: { dates: Array<IsoDate> }, reply: Array<[number, number, number]> };
  mines_new: { args: { setup: MinesSetup }, reply: MinesView };
  mines_play: { args: { turn: number, action: MinesAction, pointer?: Array<PointerSample> | null }, reply: MinesReply };
  mines_tool: { args: { tool: MinesTool }, reply: null };
  mines_check: { args: { cols: number, rows: number, mines: number }, reply: null };
  mines_hint: { args: Record<string, never>, reply: AtTurn<MinesHint> };
  mines_odds: { args: Record<string, never>, reply: AtTurn<MinesOdds> };
  mines_review: { args: { id?: string | null }, reply: MinesReview };
  mines_retry: { args: Record<string, never>, reply: MinesView };
  mines_take_back: { args: Record<string, never>, reply: MinesView };
  mines_standard: { args: Record<string, never>, reply: MinesView | null };
  mines_switch: { args: Record<string, never>, reply: MinesView | null };
  mines_analysis: { args: { id: string }, reply: MinesAnalysis };
  mines_odds_at: { args: { id: string, step: number }, reply: MinesOdds };
  mines_pointer: { args: { id: string }, reply: Array<PointerPlace> };
  mines_zini: { args: { id: string }, reply: OpenedReplay };
  mines_play_from: { args: { id: string, step: number }, reply: MinesView };
  mines_progress: { args: { shelf: RecordGroup, period?: Period | null }, reply: MinesProgress };
  learn_map: { args: Record<string, never>, reply: LearnMap };
  lesson_start: { args: { lesson: MinesLesson, board?: number | null }, reply: MinesView };
  drill_new: { args: { pattern?: MinesPattern | null, seed?: string | null }, reply: MinesView };
  daily_start: { args: { game: GameKind, date: IsoDate }, reply: View };
  daily_calendar: { args: { today: IsoDate }, reply: Calendar };
  history_shelves: { args: Record<string, never>, reply: Array<GroupCount> };
  history_stats: { args: { shelf: RecordGroup, period?: Period | null }, reply: Stats };
  history_games: { args: { shelf: RecordGroup, skip: number, period?: Period | null }, reply: GamePage };
  history_progress: { args: { shelf: RecordGroup, period?: Period | null, compared: Array<Period> }, reply: Progress };
  history_csv: { args: { path: ChosenPath, game: GameKind, words?: { [key in string]: string } | null, decimal?: DecimalMark | null }, reply: number };
  history_replay: { args: { id: string }, reply: Replay };
  history_view: { args: { id: string, step: number }, reply: View };
  history_retry: { args: { id: string }, reply: Opened };
  open_code: { args: { text: string }, reply: Opened };
  mbf_open: { args: { path: ChosenPath }, reply: MinesView };
  mbf_save: { args: { path: ChosenPath, id: string }, reply: null };
  files_offered: { args: Record<string, never>, reply: Array<string> };
  replay_open: { args: { path: ChosenPath }, reply: OpenedReplay };
  replay_import: { args: { paths: Array<ChosenPath> }, reply: ReplaysImported };
  replay_save: { args: { path: ChosenPath, id: string, format: ReplayFormat }, reply: SavedReplay };
  backup_export: { args: { path: ChosenPath }, reply: Exported };
  backup_import: { args: { path: ChosenPath }, reply: Imported };
  erase: { args: Record<string, never>, reply: null };
}

export type AtTurn<T> = { turn: number, } & T;

export type Average = { of: number, mean: number | null, before: number | null, };

export type Calendar = { days: Array<CalendarDay>,
/**
 * Solved days in a row, up to today or, while today is open, yesterday.
 */
streak: number, bestStreak: number, };

export type CalendarDay = { date: IsoDate } & Record<GameKind, DailyTry | null>;

export type CandyAction = { "type": "swap", from: number, to: number, } | { "type": "playOn" } | { "type": "undo" } | { "type": "timeUp" };

export type CandyBlast = { power: CandyPower,
/**
 * Its centre. For a bomb with a candy of any kind, the bomb.
 */
at: number,
/**
 * The other cell of the swap, for a pair or a swapped bomb.
 */
partner?: number,
/**
 * The colour of the candy that fired, or the colour that a bomb takes.
 */
color?: Color,
/**
 * From 0. Blasts of one step can be shown together; they set off those of the next.
 */
step: number,
/**
 * Every cell that it passes over, holes left out.
 */
cells: Array<number>,
/**
 * The candies that it is the first to clear.
 */
takes: Array<number>,
/**
 * The candies that it turns into specials, which fire in the next step.
 */
turned?: Array<CandyMade>,
/**
 * The cells that it flies to, and goes off at.
 */
targets?: Array<number>, };

export type CandyBlitz = {
/**
 * It rises by one with each quick move, and falls for each wait.
 */
heat: number, lastMoveMs: number, };

export type CandyCategory = "classic" | { "journey": number | null } | { "puzzle": number | null } | "blitz" | "zen";

export type CandyCell = { color: Color | null, special?: CandySpecial, ingredient?: boolean,
/**
 * No part of the board. Pieces fall through it.
 */
hole?: boolean,
/**
 * Layers of jelly under the piece, up to two.
 */
jelly?: number,
/**
 * Layers of frosting in place of a piece, up to three.
 */
frosting?: number, caged?: boolean,
/**
 * An ingredient that gets here is collected. Set only in levels that have ingredients.
 */
exit?: boolean,
/**
 * The moves that are left to clear this candy. At 0 the level is lost.
 */
countdown?: number,
/**
 * Layers of chocolate in place of a piece: one at most.
 */
chocolate?: number,
/**
 * The slices that are left of the cake that covers this cell.
 */
cake?: number,
/**
 * Which of the four cells of a large obstacle this is, from 1 in reading order.
 */
part?: number,
/**
 * The way that a belt carries this cell's piece.
 */
conveyor?: CandyDirection,
/**
 * What the dispenser that stands in this hole puts in the cell beneath.
 */
dispenser?: CandySupply, };

export type CandyChances = {
/**
 * If the bot makes this move too.
 */
before: number,
/**
 * If it plays on after the swap that was made.
 */
afterPlayed: number,
/**
 * The hint's swap, if that is clearly better, and the chance after it.
 */
better: [CandySuggestion, number] | null, };

export type CandyDifficulty = {
/**
 * From 1, the easiest, to 5. It follows the casual bot's win rate.
 */
grade: number, casualWinPercent: number, strongWinPercent: number, };

export type CandyDirection = "left" | "right" | "up" | "down";

export type CandyEvent = { "type": "swap", from: number, to: number, accepted: boolean, } | { "type": "chain", depth: number, } | { "type": "mark",
/**
 * The same cells as in the `Clear`. Those that no blast `takes` are matched or collected.
 */
cells: Array<number>,
/**
 * In the order they fire.
 */
blasts?: Array<CandyBlast>, } | { "type": "clear",
/**
 * The cells that lose their piece.
 */
cells: Array<number>,
/**
 * All that the wave scores.
 */
points: number,
/**
 * New specials, each in a cell just emptied of a piece or a cake.
 */
made?: Array<CandyMade>, jelly?: Array<CandyPeel>, frosting?: Array<CandyPeel>, chocolate?: Array<CandyPeel>,
/**
 * All four cells of each cake that lost a slice.
 */
cake?: Array<CandyPeel>,
/**
 * Those of `cells` whose cage broke.
 */
cages?: Array<number>,
/**
 * Those of `cells` that held an ingredient.
 */
collected?: Array<number>,
/**
 * The new `done` of each goal, in the level's order.
 */
goals?: Array<number>,
/**
 * In a Journey finale, how many spare moves became the specials in `made`.
 */
spent?: number, } | { "type": "fall", moves: Array<Fall>, } | { "type": "refill", cells: Array<Refill>, } | { "type": "convey", moves: Array<Fall>, } | { "type": "countdown", cells: Array<CandyPeel>, } | { "type": "spread", obstacle: CandyObstacle, from: number, to: number, } | { "type": "dispense", at: number, cell: CandyCell, } | { "type": "shuffle", cells: Array<CandyCell>, } | { "type": "undo" } | { "type": "stage", stage: number, } | { "type": "finale" } | { "type": "bonus", moves: number, points: number, stars: number, } | { "type": "end", won: boolean, };

export type CandyGoal = { kind: CandyGoalKind,
/**
 * The colour to collect.
 */
color?: Color,
/**
 * Never more than `total`.
 */
done: number, total: number, };

export type CandyGoalKind = "score" | "collect" | "jelly" | "ingredients" | "candies" | "frosting" | "chocolate" | "cake" | "countdown";

export type CandyLesson = "score" | "striped" | "collect" | "wrapped" | "bomb" | "jelly" | "holes" | "pairs" | "doubleJelly" | "frosting" | "ingredients" | "thickFrosting" | "cages" | "buriedJelly" | "homing" | "homingPairs" | "countdown" | "cake" | "chocolate" | "conveyor" | "dispenser";

export type CandyLevel = { number: number, name: CandyLevelName, lesson: CandyLesson | null, role?: CandyLevelRole, cols: number, rows: number,
/**
 * The scores for a second and a third star.
 */
starScores: [number, number],
/**
 * The level after this one, if its version of the rules has one.
 */
next: number | null, };

export type CandyLevelName = { en: string, ja: string, };

export type CandyLevelRole = "breather" | "setPiece";

export type CandyMade = { at: number, special: CandySpecial,
/**
 * `None` for a colour bomb.
 */
color: Color | null,
/**
 * The candies that it was made from.
 */
from: Array<number>, };

export type CandyMap = { levels: Array<MapLevel>,
/**
 * The first of the levels with the fewest stars.
 */
suggested: number, };

export type CandyMistake = {
/**
 * Its place in [`Review::moves`], from 0.
 */
index: number,
/**
 * The board before the move.
 */
cells: Array<CandyCell>, better: CandySuggestion, };

export type CandyMode = "classic" | "journey" | "daily" | "puzzle" | "blitz" | "zen";

export type CandyObstacle = "frosting" | "chocolate" | "cake";

export type CandyPeel = { at: number, left: number, };

export type CandyPower = "row" | "column" | "burst" | "color" | "cross" | "wideCross" | "wideBurst" | "colorStriped" | "colorWrapped" | "board" | "homing" | "flock" | "homingRow" | "homingColumn" | "homingBurst" | "colorHoming";

export type CandyPuzzleName = { "number": number } | { "date": IsoDate };

export type CandyReason = { "type": "wins" } | { "type": "combines", power: CandyPower, } | { "type": "makes", special: CandySpecial, } | { "type": "fires", power: CandyPower, count: number, } | { "type": "stopsCountdown" } | { "type": "hits", obstacle: CandyObstacle, } | { "type": "lowers" } | { "type": "jelly", count: number, } | { "type": "breaks", count: number, } | { "type": "collects", color: Color, count: number, } | { "type": "chains" } | { "type": "setsUp", points: number, } | { "type": "clears", count: number, } | { "type": "solves" } | { "type": "spoiled", undos: number, };

export type CandyReply = { events: Array<CandyEvent>, score: number, movesLeft: number, status: CandyStatus,
/**
 * Not in Classic, a daily or Blitz.
 */
goals?: Array<CandyGoal>,
/**
 * Only in Journey: 0 until the level is won.
 */
stars?: number, blitz?: CandyBlitz,
/**
 * From 1.
 */
zenStage?: number,
/**
 * While dispensers have more to give: the moves before they next work, from 1.
 */
dispenseIn?: number,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage,
/**
 * Whether it is under way, or won with moves that can still be played.
 */
inProgress: boolean, origin: Origin, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean,
/**
 * Whether this game has just dropped one in progress, which `undo_new` brings back.
 */
undoable: boolean, daily: IsoDate | null,
/**
 * Its id in history, once it is over.
 */
id: string | null,
/**
 * Only once it is over, since it gives the deal away.
 */
code: string | null, };

export type CandyReview = { moves: Array<CandyReviewedMove>,
/**
 * Always `skill + luck`.
 */
score: number,
/**
 * What the swaps played could be expected to score.
 */
skill: number,
/**
 * What the real refills added to that, or took from it.
 */
luck: number,
/**
 * What any legal swap could be expected to score on the same boards: a floor for `skill`.
 */
baseline: number,
/**
 * Up to three moves that had a cost, the dearest first.
 */
costliest: Array<CandyMistake>, };

export type CandyReviewedMove = { from: number, to: number,
/**
 * What it really scored.
 */
points: number,
/**
 * What it scores on average.
 */
expected: number,
/**
 * What the best swap scores on average. It is `expected` if no swap is clearly better, and
 * can be lower if the best swap pays off in the moves after it.
 */
bestExpected: number,
/**
 * What it and the best two follow-ups score on average. With the best swap, that is `cost` more.
 */
withFollowUps: number,
/**
 * The expected points given up, over this move and the next few; 0 within sampling noise.
 */
cost: number, };

export type CandySetup = { "mode": "classic", seed?: string, target?: number, } | { "mode": "journey", level: number, seed?: string, } | { "mode": "puzzle", number?: number, date?: IsoDate, } | { "mode": "blitz", seed?: string, } | { "mode": "zen", seed?: string, };

export type CandySpecial = "stripedRow" | "stripedColumn" | "wrapped" | "bomb" | "homing";

export type CandyStatus = "playing" | "won" | "lost";

export type CandySuggestion = {
/**
 * Move this piece to `to`: a pair of specials goes off there.
 */
from: number, to: number, reason: CandyReason,
/**
 * The cells that the swap's own wave clears.
 */
cells: Array<number>, };

export type CandySupply = "stripedRow" | "stripedColumn" | "wrapped" | "homing" | "countdown" | "ingredient";

export type CandySwap = { from: number, to: number, };

export type CandySwaps = { turn: number, swaps: Array<CandySwap>, };

export type CandyView = { mode: CandyMode,
/**
 * The moves that the game began with, or 0 if there is no limit.
 */
moveLimit: number, cols: number, rows: number, cells: Array<CandyCell>,
/**
 * The score that wins a Classic game.
 */
target: number,
/**
 * Only in Journey.
 */
level?: CandyLevel,
/**
 * Before a level's first move: the swap that shows its lesson.
 */
lessonMove?: CandySuggestion, puzzle?: CandyPuzzleName, score: number, movesLeft: number, status: CandyStatus,
/**
 * Not in Classic, a daily or Blitz.
 */
goals?: Array<CandyGoal>,
/**
 * Only in Journey: 0 until the level is won.
 */
stars?: number, blitz?: CandyBlitz,
/**
 * From 1.
 */
zenStage?: number,
/**
 * While dispensers have more to give: the moves before they next work, from 1.
 */
dispenseIn?: number,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage,
/**
 * Whether it is under way, or won with moves that can still be played.
 */
inProgress: boolean, origin: Origin, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean,
/**
 * Whether this game has just dropped one in progress, which `undo_new` brings back.
 */
undoable: boolean, daily: IsoDate | null,
/**
 * Its id in history, once it is over.
 */
id: string | null,
/**
 * Only once it is over, since it gives the deal away.
 */
code: string | null, };

export type Category = "daily" | CandyCategory | MinesCategory;

export type Cause = { "type": "notUtf8" } | { "type": "gameTooLong", mostActions: number, } | { "type": "importCutShort", imported: Imported, leftOut: number, } | { "type": "replay", fault: ReplayFault, } | { "type": "replayVersion", format: string, version: number, } | { "type": "replayTooLarge", mostBytes: number, mostEvents: number, mostClicks: number, };

export type Chance = number;

export type ChosenPath = string;

export type Color = "red" | "blue" | "green" | "yellow" | "purple" | "orange";

export type DailyTry = "underway" | Summary;

export type DecimalMark = "point" | "comma";

export type DrillStats = { id: MinesPattern, step: MinesStep,
/**
 * All that were ever answered.
 */
drills: number,
/**
 * How many of them the other figures cover.
 */
recent: number,
/**
 * Answered without a hint.
 */
right: number,
/**
 * Of the right answers.
 */
medianMs: number | null, };

export type ErrorCode = "badArguments" | "noGame" | "staleTurn" | "paused" | "nothingToUndo" | "gameOver" | "offBoard" | "notAdjacent" | "targetOutOfRange" | "cannotPlayOn" | "noSuchLevel" | "noReview" | "sizeOutOfRange" | "minesOutOfRange" | "noFairBoard" | "notOver" | "notMbf" | "badReplay" | "noSuchGame" | "gameDamaged" | "gameTooLong" | "noCode" | "codeMistyped" | "textTooLong" | "newerVersion" | "notBackup" | "backupCutShort" | "backupTooLarge" | "backupHasLostGames" | "cannotRead" | "cannotWrite" | "internal";

export type Exported = { games: number,
/**
 * Games of history that could not be read, and are not in the file, if there were any.
 */
unreadable?: number, };

export type Fall = { from: number, to: number,
/**
 * The corners of its path, if it has any. Each leg is straight down or one diagonal step.
 */
via?: Array<number>, };

export type GameInProgress = { key: string,
/**
 * Whether the player has since turned to the plain game, or has won this one and played another.
 */
setAside: boolean, } & ({ "game": "candy", "view": CandyView } | { "game": "mines", "view": MinesView });

export type GameKind = "candy" | "mines";

export type GamePage = { games: Array<Summary>, more: boolean, };

export type GameReplay<Action, Reply> = { summary: Summary,
/**
 * `None` for a mode that has no share codes.
 */
code: string | null,
/**
 * The name in the file that it came from.
 */
player?: string, steps: Array<GameStep<Action, Reply>>, };

export type GameStep<Action, Reply> = { action: Action, reply: Reply, };

export type GroupCount = { shelf: RecordGroup, played: number, };

export type Imported = { games: number, bests: number,
/**
 * Games in progress.
 */
resumed: number, settings: number,
/**
 * Games that do not replay, which were skipped.
 */
unreadable: number,
/**
 * Games in progress here that had ended on the other device, if there were any.
 */
closed?: number, };

export type IsoDate = string;

export type LearnMap = {
/**
 * From the simplest to the hardest.
 */
patterns: Array<DrillStats>,
/**
 * In the order of teaching.
 */
lessons: Array<LessonProgress>,
/**
 * The first lesson that is not done.
 */
suggested: MinesLesson | null, };

export type LessonGroup = "course" | "pattern" | "skill";

export type LessonProgress = { id: MinesLesson, group: LessonGroup, boards: number,
/**
 * Up to the furthest board that has been won.
 */
done: number, };

export type Loaded = { candy: CandyView | null, mines: MinesView | null, notices: Array<Notice>, };

export type MapLevel = {
/**
 * The board before it is dealt.
 */
cells: Array<CandyCell>, difficulty: CandyDifficulty,
/**
 * The most that have been won here.
 */
stars: number, number: number, name: CandyLevelName, lesson: CandyLesson | null, role?: CandyLevelRole, cols: number, rows: number,
/**
 * The scores for a second and a third star.
 */
starScores: [number, number],
/**
 * The level after this one, if its version of the rules has one.
 */
next: number | null, };

export type MinesAction = { "type": "open", cell: number, } | { "type": "flag", cell: number, } | { "type": "chord", cell: number, } | { "type": "question", cell: number, } | { "type": "chordOrFlag", cell: number, };

export type MinesAnalysis = { cols: number, rows: number, mines: number, won: boolean, elapsedMs: number, threeBv: number, threeBvSolved: number, openings: number, islands: number, zini: number, clicks: MinesClicks,
/**
 * Those that changed something.
 */
usefulClicks: MinesClicks,
/**
 * The chance of surviving every guess, a fatal one included.
 */
luck: number,
/**
 * False if some risks are estimates.
 */
exact: boolean, moves: Array<MinesMove>,
/**
 * The steps that a hesitation came before.
 */
hesitations: Array<number>, findings: Array<MinesFinding>, };

export type MinesCategory = { "board": { cols: number, rows: number, mines: number, noGuess: boolean, grade?: MinesGrade, } };

export type MinesCell = "covered" | "flag" | number;

export type MinesClicks = { left: number, right: number, chord: number, };

export type MinesEvent = { "type": "reveal", cells: Array<Revealed>, } | { "type": "flag", at: number, on: boolean, } | { "type": "question", at: number, on: boolean, } | { "type": "unproved", at: number, risk: Chance, } | { "type": "end", won: boolean, mines: Array<number>, exploded: Array<number>, threeBv: number, };

export type MinesExercise = {
/**
 * `None` in a drill.
 */
lesson: MinesLesson | null,
/**
 * Which of the lesson's `boards` it is, from 0.
 */
board: number, boards: number,
/**
 * A mixed drill names it only once it is over.
 */
pattern: MinesPattern | null, mixed: boolean, goal: MinesGoal, targets: Array<number>,
/**
 * The simplest deduction in the starting position. A drill gives it only once it is over.
 */
proof: MinesProof | null,
/**
 * After a refused move, the proof that its cell is the opposite, if there is one.
 */
refutation: MinesProof | null, clicks: number, mostClicks: number | null, };

export type MinesFinding = {
/**
 * The step that shows it best.
 */
step: number,
/**
 * What to drill for it, if that is a pattern.
 */
pattern: MinesPattern | null, } & ({ "type": "provenMine" } | { "type": "forcedLoss", risk: number, } | { "type": "needlessGuesses", count: number, risk: number, } | { "type": "slowPattern", count: number, totalMs: number, usualMs: number, } | { "type": "hesitations", count: number, totalMs: number, } | { "type": "wastedClicks", count: number, share: number, });

export type MinesGoal = "oneMove" | "targets" | "clear" | "safestGuess" | "fewClicks";

export type MinesGrade = "easy" | "tricky" | "fiendish";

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
known: Array<number>, reason: MinesReason,
/**
 * `None` only for a guess or a first open.
 */
pattern: MinesPattern | null, };

export type MinesLesson = MinesPattern | MinesSkill;

export type MinesLoss = { "type": "provenMine", cell: number, proof: MinesProof, } | { "type": "missedSafe", cell: number, risk: number, exact: boolean, proof: MinesProof, } | { "type": "forcedGuess", cell: number, risk: number, exact: boolean, lowestRisk: number, };

export type MinesMove = { ms: number, kind: MinesMoveKind, risk: number,
/**
 * What proved a `proved` move.
 */
pattern: MinesPattern | null,
/**
 * What proved the mine of a `flag` or a `provenMine`.
 */
minePattern?: MinesPattern,
/**
 * Since the last move that changed something.
 */
thoughtMs: number, threeBvSolved: number, };

export type MinesMoveKind = "first" | "proved" | "forcedGuess" | "needlessGuess" | "provenMine" | "flag" | "wasted";

export type MinesOdds = {
/**
 * False if the position was too tangled to count, so that `odds` holds estimates.
 */
exact: boolean,
/**
 * Each covered cell's chance of being a mine. Even among estimates, 0 and 1 are certain.
 */
odds: Array<number | null>, };

export type MinesPattern = "allMines" | "allSafe" | "oneOne" | "oneTwo" | "oneOneReduced" | "oneTwoReduced" | "oneTwoOne" | "oneTwoTwoOne" | "hole" | "corner" | "triangle" | "overlap" | "chain" | "mineCount";

export type MinesProgress = {
/**
 * The wins with the most 3BV a second, with the most 3BV a click, and the fastest without a flag.
 */
bestPace: Summary | null, bestEfficiency: Summary | null, bestWithoutFlags: Summary | null,
/**
 * When each of the latest weeks with a game began, on Monday in UTC. The oldest is first.
 */
weeks: Array<number>,
/**
 * The slowest first.
 */
patterns: Array<PatternTimes>, };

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
known: Array<number>, reason: MinesReason,
/**
 * `None` only for a guess or a first open.
 */
pattern: MinesPattern | null, };

export type MinesReason = { "type": "firstOpen" } | { "type": "oneNumber", number: number, needs: number, } | { "type": "twoNumbers", more: number, moreNumber: number, moreNeeds: number, moreAlone: number, fewer: number, fewerNumber: number, fewerNeeds: number, shared: Array<number>, } | { "type": "chain" } | { "type": "mineCount", minesLeft: number, elsewhere: number, } | { "type": "guess", risk: number, lowestRisk: number, exact: boolean, };

export type MinesReply = { status: MinesStatus, events: Array<MinesEvent>, exercise: MinesExercise | null,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage,
/**
 * Whether it is under way, or won with moves that can still be played.
 */
inProgress: boolean, origin: Origin, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean,
/**
 * Whether this game has just dropped one in progress, which `undo_new` brings back.
 */
undoable: boolean, daily: IsoDate | null,
/**
 * Its id in history, once it is over.
 */
id: string | null,
/**
 * Only once it is over, since it gives the deal away.
 */
code: string | null, };

export type MinesReview = { turn: number, threeBv: number, threeBvSolved: number,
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

export type MinesSetup = { cols: number, rows: number, mines?: number, noGuess?: boolean, grade?: MinesGrade, seed?: string, layout?: Array<number>, start?: number, };

export type MinesSkill = "numbers" | "forcedMine" | "flagging" | "safeCell" | "chord" | "wholeBoard" | "safestGuess" | "savingClicks";

export type MinesStatus = "ready" | "playing" | "won" | "lost";

export type MinesStep = "oneNumber" | "twoNumbers" | "chain" | "mineCount" | "guess";

export type MinesTool = "open" | "flag";

export type MinesVerdict = "safe" | "mine" | "guess";

export type MinesView = { status: MinesStatus, cols: number, rows: number, mines: number, noGuess: boolean, grade: MinesGrade | null, cells: Array<MinesCell>,
/**
 * The covered cells that have a question mark.
 */
questions: Array<number>,
/**
 * The cell to open first, on a board that names one, until a cell is open.
 */
start: number | null,
/**
 * False while a first open may be a mine.
 */
safeStart: boolean,
/**
 * The `end` event of a finished game.
 */
end: MinesEvent | null, tool: MinesTool, exercise: MinesExercise | null,
/**
 * Changes with every new game and every action that changes something.
 */
turn: number, stage: Stage,
/**
 * Whether it is under way, or won with moves that can still be played.
 */
inProgress: boolean, origin: Origin, paused: boolean, elapsedMs: number,
/**
 * The best score, or the level's best time in milliseconds.
 */
best: number | null,
/**
 * Whether this game has set a best.
 */
newBest: boolean, assisted: boolean,
/**
 * Whether this game has just dropped one in progress, which `undo_new` brings back.
 */
undoable: boolean, daily: IsoDate | null,
/**
 * Its id in history, once it is over.
 */
id: string | null,
/**
 * Only once it is over, since it gives the deal away.
 */
code: string | null, };

export type Notice = { "code": "saveRestored" } | { "code": "saveDamaged" } | { "code": "historyReplaced" } | { "code": "saveNewer" } | { "code": "saveFailing" };

export type Opened = { "game": "candy", "view": CandyView } | { "game": "mines", "view": MinesView };

export type OpenedReplay = { id: string, };

export type Origin = "random" | "daily" | "seed" | "layout" | "code" | "file" | "retry" | "replay";

export type Outcome = "left" | "lost" | "won";

export type PageEvent = { "name": "notices", "payload": Array<Notice> } | { "name": "slept", "payload": null } | { "name": "filesOffered", "payload": null } | { "name": "pinch", "payload": { factor: number, x: number, y: number, } };

export type PatternTimes = { id: MinesPattern, count: number, medianMs: number,
/**
 * The median in each of the weeks.
 */
weeklyMs: Array<number | null>, };

export type Period = { from?: number, to?: number, };

export type PointerPlace = {
/**
 * The step of the replay that it leads up to, from 0.
 */
step: number, ms: number, x: number, y: number, buttons: number, };

export type PointerSample = {
/**
 * How long before the move.
 */
agoMs: number, x: number, y: number,
/**
 * The sum of those that are down: 1 for the left, 2 for the right and 4 for the middle.
 */
buttons: number, };

export type Progress = { averages: Array<Average>,
/**
 * The last hundred games.
 */
latest: Tally,
/**
 * One for each period that was asked about.
 */
compared: Array<Tally>, };

export type RecordGroup = { game: GameKind, category: Category,
/**
 * Played with advice, or on a deal that could have been known.
 */
assisted: boolean,
/**
 * Read from other programs' replay files.
 */
imported?: boolean, };

export type Refill = { at: number, color: Color,
/**
 * The corners of its path. It enters above the column of the first, or with none, of `at`.
 */
via?: Array<number>, };

export type Refusal = { code: ErrorCode, message: string,
/**
 * A number of mines to offer: the most that fit, or as many as should need no guess.
 */
mines?: number, cause?: Cause, };

export type RefusedReplay = {
/**
 * Its place among the `paths`.
 */
index: number, refusal: Refusal, };

export type Replay = GameReplay<CandyAction, CandyReply> | GameReplay<MinesAction, MinesReply>;

export type ReplayFault = "empty" | "notReplay" | "mvf" | "cutShort" | "damaged" | "board" | "unfinished";

export type ReplayFormat = "evf" | "rawvf";

export type ReplaysImported = { added: number,
/**
 * Games that history had already.
 */
known: number, refused: Array<RefusedReplay>, };

export type Revealed = { at: number, count: number, };

export type SavedReplay = {
/**
 * Whether the file has the pointer's path.
 */
pointer: boolean, };

export type Stage = "fresh" | "underway" | "over";

export type Stats = { played: number, won: number,
/**
 * Wins in a row, up to the last game.
 */
streak: number, bestStreak: number,
/**
 * The profile's best, if a game that is not in this group set it.
 */
unlistedBest?: number, top: Array<Summary>, trend: Array<TrendPoint>, };

export type Summary = { id: string, game: GameKind, category: Category, dealtAt: number,
/**
 * When its last action was made. A game of the first release has none.
 */
playedAt?: number, origin: Origin, daily?: IsoDate, assisted: boolean, outcome: Outcome, elapsedMs: number, actions: number, score?: number, stars?: number, threeBv?: number, };

export type Tally = { played: number, won: number,
/**
 * How many have a result, and the mean of those.
 */
results: number, mean: number | null, };

export type TrendPoint = {
/**
 * When the last of them was played.
 */
at: number, games: number, score?: number, elapsedMs?: number, threeBvPerSecond?: number, };

export type View = CandyView | MinesView;
