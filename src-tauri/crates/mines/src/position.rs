use crate::{Cell, Level};

/// All that a player sees of the mines: the open numbers, and how many there are in all.
///
/// Advice is given from this and nothing else, so it cannot peek. It comes from
/// [`Game::position`](crate::Game::position), so at least one layout always fits it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    level: Level,
    numbers: Vec<Option<u8>>,
    is_unlaid: bool,
}

impl Position {
    pub(crate) fn new(level: Level, cells: &[Cell], is_unlaid: bool) -> Self {
        let number = |cell: &Cell| if let Cell::Open(number) = *cell { Some(number) } else { None };
        Self { level, numbers: cells.iter().map(number).collect(), is_unlaid }
    }

    pub(crate) fn covered(level: Level) -> Self {
        Self { level, numbers: vec![None; level.grid().cells()], is_unlaid: false }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Each cell's number, or `None` while it is covered.
    pub fn numbers(&self) -> &[Option<u8>] {
        &self.numbers
    }

    /// Whether the mines are yet to be laid, which makes any first open safe.
    pub(crate) fn is_unlaid(&self) -> bool {
        self.is_unlaid
    }

    pub(crate) fn is_covered(&self, cell: usize) -> bool {
        self.numbers.get(cell) == Some(&None)
    }
}
