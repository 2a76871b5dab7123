//! What the page is sent of a game. Nothing in it gives a mine away before the end.

use bonbomb_mines::{Cell, Event, Game, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deal::Deal;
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
    cells: Vec<Cell>,
    /// The cell to open first, on a board that names one, until a cell is open.
    start: Option<usize>,
    /// False while a first open may be a mine.
    safe_start: bool,
    /// The `end` event of a finished game.
    #[ts(as = "Option<Event>")]
    end: Option<WireEvent<Event>>,
    tool: MinesTool,
}

impl MinesView {
    pub(super) fn new(deal: &Deal, game: &Game, common: GameStatus, tool: MinesTool) -> Self {
        let (level, status) = (game.level(), game.status());
        Self {
            end: common.wire_events(game.end()).pop(),
            common,
            status,
            cols: level.grid().cols(),
            rows: level.grid().rows(),
            mines: level.mines(),
            no_guess: deal.is_no_guess(),
            cells: game.cells().to_vec(),
            start: deal.start_cell(game),
            safe_start: status != Status::Ready || game.layout().is_none(),
            tool,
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
}

impl MinesReply {
    pub(super) fn new(game: &Game, common: GameStatus, events: Vec<Event>) -> Self {
        Self { events: common.wire_events(events), common, status: game.status() }
    }
}
