use std::str::FromStr;

use bonbomb_dice::Dice;

use crate::{Error, Grid, Level};

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    level: Level,
    is_mine: Vec<bool>,
}

impl Layout {
    pub fn new(cols: usize, rows: usize, mines: &[usize]) -> Result<Self, Error> {
        let level = Level::new(cols, rows, mines.len())?;
        let mut is_mine = vec![false; level.grid().cells()];
        for &cell in mines {
            if std::mem::replace(&mut is_mine[level.grid().check(cell)?], true) {
                return Err(Error::RepeatedMine(cell));
            }
        }
        Ok(Self { level, is_mine })
    }

    /// Places the mines uniformly everywhere but on `start` and its neighbours.
    pub(crate) fn scatter(level: Level, start: usize, dice: &mut Dice) -> Self {
        let grid = level.grid();
        let mut allowed = Self::cells_clear_of(grid, start);
        let mut is_mine = vec![false; grid.cells()];
        for &mut cell in dice.choose(&mut allowed, level.mines()) {
            is_mine[cell] = true;
        }
        Self { level, is_mine }
    }

    /// The cells that may hold a mine when the first open is at `start`, in order.
    pub(crate) fn cells_clear_of(grid: Grid, start: usize) -> Vec<usize> {
        let mut is_allowed = vec![true; grid.cells()];
        for cell in grid.neighbours(start).chain([start]) {
            is_allowed[cell] = false;
        }
        let mut allowed: Vec<_> = (0..grid.cells()).collect();
        allowed.retain(|&cell| is_allowed[cell]);
        allowed
    }

    pub(crate) fn from_cells(level: Level, is_mine: Vec<bool>) -> Self {
        debug_assert_eq!(is_mine.iter().filter(|&&is_mine| is_mine).count(), level.mines());
        Self { level, is_mine }
    }

    pub(crate) fn with_mine_moved(&self, from: usize, to: usize) -> Self {
        let mut moved = self.clone();
        moved.is_mine.swap(from, to);
        moved
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// The mined cells, in order.
    pub fn mines(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.is_mine.len()).filter(|&cell| self.is_mine[cell])
    }

    /// Whether each cell is a mine.
    pub(crate) fn cells(&self) -> &[bool] {
        &self.is_mine
    }

    pub(crate) fn is_mine(&self, cell: usize) -> bool {
        self.is_mine[cell]
    }

    /// The number that `cell` shows when it is open.
    pub(crate) fn count(&self, cell: usize) -> u8 {
        self.grid().neighbours(cell).map(|other| u8::from(self.is_mine[other])).sum()
    }

    fn grid(&self) -> Grid {
        self.level.grid()
    }
}

/// Reads rows of `*` (a mine) and `.`, with white space between them.
impl FromStr for Layout {
    type Err = Error;

    fn from_str(picture: &str) -> Result<Self, Error> {
        let rows: Vec<_> = picture.split_whitespace().collect();
        let cols = rows.first().map_or(0, |row| row.len());
        if rows
            .iter()
            .any(|row| row.len() != cols || !row.bytes().all(|mark| b"*.".contains(&mark)))
        {
            return Err(Error::BadPicture);
        }
        let mines: Vec<_> = rows.concat().match_indices('*').map(|(cell, _)| cell).collect();
        Self::new(cols, rows.len(), &mines)
    }
}
