use crate::{Error, Grid};

/// A board's shape and its number of mines, which always leaves room for a safe first open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    grid: Grid,
    mines: usize,
}

impl Level {
    /// The first cell opened and its eight neighbours.
    const KEPT_CLEAR: usize = 9;

    pub fn new(cols: usize, rows: usize, mines: usize) -> Result<Self, Error> {
        let grid = Grid::new(cols, rows)?;
        let most = grid.cells() - Self::KEPT_CLEAR;
        if (1..=most).contains(&mines) {
            Ok(Self { grid, mines })
        } else {
            Err(Error::MinesOutOfRange { mines, most })
        }
    }

    pub fn grid(self) -> Grid {
        self.grid
    }

    pub fn mines(self) -> usize {
        self.mines
    }
}
