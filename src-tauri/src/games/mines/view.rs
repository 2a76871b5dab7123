//! What the page is sent of a game. Nothing in it gives a mine away before the end.

use bonbomb_mines::{Cell, Event, Grade, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::board::Board;
use super::deal::Deal;
use super::exercise_view::ExerciseView;
use crate::session::{GameStatus, WireEvent};

/// What a tap on a covered cell does.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MinesTool {
    #[default]
    Open,
    Flag,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MinesView {
    #[serde(flatten)]
    common: GameStatus,
    status: Status,
    cols: usize,
    rows: usize,
    mines: usize,
    no_guess: bool,
    grade: Option<Grade>,
    cells: Vec<Cell>,
    /// The covered cells that have a question mark.
    questions: Vec<usize>,
    /// The cell to open first, on a board that names one, until a cell is open.
    start: Option<usize>,
    /// False while a first open may be a mine.
    safe_start: bool,
    /// The `end` event of a finished game.
    #[ts(as = "Option<Event>")]
    end: Option<WireEvent<Event>>,
    tool: MinesTool,
    exercise: Option<Box<ExerciseView>>,
}

impl MinesView {
    pub(super) fn new(deal: &Deal, board: &Board, common: GameStatus, tool: MinesTool) -> Self {
        let game = board.game();
        let (level, status) = (game.level(), board.status());
        Self {
            end: common.wire_events(board.end()).pop(),
            common,
            status,
            cols: level.grid().cols(),
            rows: level.grid().rows(),
            mines: level.mines(),
            no_guess: deal.is_no_guess(),
            grade: deal.grade(),
            cells: game.cells().to_vec(),
            questions: game.questions(),
            start: deal.start_cell(game),
            safe_start: status != Status::Ready || game.layout().is_none(),
            tool,
            exercise: ExerciseView::of(board).map(Box::new),
        }
    }
}

#[derive(Serialize, TS)]
pub struct MinesReply {
    #[serde(flatten)]
    common: GameStatus,
    status: Status,
    #[ts(as = "Vec<Event>")]
    events: Vec<WireEvent<Event>>,
    exercise: Option<Box<ExerciseView>>,
}

impl MinesReply {
    pub(super) fn new(board: &Board, common: GameStatus, events: Vec<Event>) -> Self {
        Self {
            events: common.wire_events(events),
            common,
            status: board.status(),
            exercise: ExerciseView::of(board).map(Box::new),
        }
    }
}
