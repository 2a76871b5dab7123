//! What the page is sent of a game.

use bonbomb_candy::{Blitz, Cell, Event, Game, Goal, Hint, Status};
use serde::Serialize;
use ts_rs::TS;

use super::code::PuzzleName;
use super::map::LevelView;
use super::modes::{CandyMode, Deal};
use crate::session::{GameStatus, WireEvent};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CandyView {
    #[serde(flatten)]
    progress: Progress,
    mode: CandyMode,
    /// The moves that the game began with, or 0 if there is no limit.
    move_limit: u32,
    cols: usize,
    rows: usize,
    cells: Vec<Cell>,
    /// The score that wins a Classic game.
    target: u32,
    /// Only in Journey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    level: Option<LevelView>,
    /// Before a level's first move: the swap that shows its lesson.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    lesson_move: Option<Hint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    puzzle: Option<PuzzleName>,
}

impl CandyView {
    pub(super) fn new(deal: &Deal, game: &Game, status: GameStatus) -> Self {
        Self {
            progress: Progress::new(deal, game, status),
            mode: deal.mode_name(),
            move_limit: game.move_limit(),
            cols: game.board().cols(),
            rows: game.board().rows(),
            cells: game.board().cells(),
            target: game.target(),
            level: deal.mode().level(),
            lesson_move: game.lesson_move(),
            puzzle: if let Deal::Puzzle(puzzle) = deal { Some(puzzle.name) } else { None },
        }
    }
}

#[derive(Serialize, TS)]
pub struct CandyReply {
    #[serde(flatten)]
    progress: Progress,
    #[ts(as = "Vec<Event>")]
    events: Vec<WireEvent<Event>>,
}

impl CandyReply {
    pub(super) fn new(deal: &Deal, game: &Game, status: GameStatus, events: Vec<Event>) -> Self {
        Self { events: status.wire_events(events), progress: Progress::new(deal, game, status) }
    }
}

/// What a move can change, apart from the board.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Progress {
    #[serde(flatten)]
    common: GameStatus,
    score: u32,
    moves_left: u32,
    status: Status,
    /// Not in Classic, a daily or Blitz.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    goals: Option<Vec<Goal>>,
    /// Only in Journey: 0 until the level is won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    stars: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    blitz: Option<Blitz>,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    zen_stage: Option<u32>,
    /// While dispensers have more to give: the moves before they next work, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    dispense_in: Option<u8>,
}

impl Progress {
    fn new(deal: &Deal, game: &Game, common: GameStatus) -> Self {
        Self {
            common,
            score: game.score().saturating_add(deal.mode().earlier_score()),
            moves_left: game.moves_left(),
            status: game.status(),
            goals: Some(game.goals()).filter(|goals| !goals.is_empty()),
            stars: game.level().map(|_| game.stars()),
            blitz: game.blitz_state(),
            zen_stage: if let Deal::Zen(zen) = deal { Some(zen.stage) } else { None },
            dispense_in: game.board().dispense_in().filter(|_| game.status() == Status::Playing),
        }
    }
}
