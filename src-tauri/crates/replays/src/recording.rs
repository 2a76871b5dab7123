//! What the formats have in common: a board, and what the mouse did on it.

use bonbomb_mines::{Grid, Layout};

use crate::{Error, Replay, Sample};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A left press whose release chords.
    ShiftLeftDown,
    /// A flag that was set before the recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

impl Input {
    /// EVF and RMV number these from 1, in this order.
    pub const NUMBERED: [Self; 7] = [
        Self::Move,
        Self::LeftDown,
        Self::LeftUp,
        Self::RightDown,
        Self::RightUp,
        Self::MiddleDown,
        Self::MiddleUp,
    ];
}

/// Its place is measured as a [`Sample`]'s is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MouseEvent {
    pub ms: i64,
    pub input: Input,
    pub x: i16,
    pub y: i16,
}

impl MouseEvent {
    pub fn at_centre(ms: i64, input: Input, grid: Grid, cell: usize) -> Self {
        let centre = |place: usize| place as i16 * Sample::CELL + Sample::CELL / 2;
        Self { ms, input, x: centre(cell % grid.cols()), y: centre(cell / grid.cols()) }
    }

    pub fn cell(self, grid: Grid) -> Option<usize> {
        let place = |at: i16| usize::try_from(at.div_euclid(Sample::CELL)).ok();
        cell_at(grid, place(self.x)?, place(self.y)?).ok()
    }
}

pub fn cell_at(grid: Grid, col: usize, row: usize) -> Result<usize, Error> {
    let is_on_board = col < grid.cols() && row < grid.rows();
    is_on_board
        .then(|| row * grid.cols() + col)
        .ok_or_else(|| Error::damaged("a cell is off the board"))
}

pub struct Recording {
    pub layout: Layout,
    pub player: String,
    /// Unix time in milliseconds.
    pub started_at: Option<u64>,
    pub has_question_marks: bool,
    /// Whether a left click on a number chords.
    pub left_chords: bool,
    pub events: Vec<MouseEvent>,
    cell_px: i64,
}

impl Recording {
    pub fn new(grid: Grid, mines: &[usize], cell_px: u8) -> Result<Self, Error> {
        if cell_px == 0 {
            return Err(Error::damaged("its cells have no size"));
        }
        Ok(Self {
            layout: Layout::new(grid.cols(), grid.rows(), mines)?,
            player: String::new(),
            started_at: None,
            has_question_marks: false,
            left_chords: false,
            events: Vec::new(),
            cell_px: cell_px.into(),
        })
    }

    /// `x` and `y` are in the file's pixels, from the board's top left corner.
    pub fn add(&mut self, ms: i64, input: Input, (x, y): (i64, i64)) -> Result<(), Error> {
        if self.events.len() >= Replay::MOST_EVENTS {
            return Err(Error::TooManyEvents);
        }
        let scale = |px: i64| {
            let place = (px * i64::from(Sample::CELL)).div_euclid(self.cell_px);
            place.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        self.events.push(MouseEvent { ms, input, x: scale(x), y: scale(y) });
        Ok(())
    }
}
