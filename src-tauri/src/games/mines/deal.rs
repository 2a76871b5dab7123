use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Game, Grade, Layout, Level, Status, no_guess_layout};
use serde::{Deserialize, Serialize};

use super::board::Board;
use super::exercise_deal::ExerciseDeal;
use crate::date::Date;
use crate::error::Error;
use crate::session::Versioned;

/// The version of the rules that new games are dealt under.
pub const NEWEST_VERSION: u32 = 1;

/// Once laid, the deal holds the mines themselves, so that no generator can change a stored game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Deal {
    Laid {
        cols: usize,
        rows: usize,
        layout: Vec<usize>,
        start: Option<usize>,
        no_guess: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grade: Option<Grade>,
    },
    Unlaid {
        cols: usize,
        rows: usize,
        mines: usize,
        no_guess: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grade: Option<Grade>,
        seed: Seed,
    },
    Exercise(ExerciseDeal),
}

impl Deal {
    pub fn of(layout: &Layout, start: Option<usize>, no_guess: bool, grade: Option<Grade>) -> Self {
        let (cols, rows) = (layout.level().grid().cols(), layout.level().grid().rows());
        Self::Laid { cols, rows, layout: layout.mines().collect(), start, no_guess, grade }
    }

    pub fn daily(date: Date) -> Result<Self, Error> {
        const SIDE: usize = 16;
        let mut dice = Dice::new(Seed::from_text(&format!("daily start {date}")));
        let row = 2 + dice.below(SIDE - 4);
        let col = 2 + dice.below(SIDE - 4);
        let start = row * SIDE + col;
        let seed = Seed::from_text(&format!("daily mines {date}"));
        let layout = no_guess_layout(Level::new(SIDE, SIDE, 40)?, start, seed)?;
        Ok(Self::of(&layout, Some(start), true, None))
    }

    pub fn under_newest_rules(self) -> Versioned<Self> {
        Versioned { version: NEWEST_VERSION, deal: self }
    }

    pub fn is_no_guess(&self) -> bool {
        matches!(self, Self::Laid { no_guess: true, .. } | Self::Unlaid { no_guess: true, .. })
    }

    pub fn grade(&self) -> Option<Grade> {
        match *self {
            Self::Laid { grade, .. } | Self::Unlaid { grade, .. } => grade,
            Self::Exercise(_) => None,
        }
    }

    /// The board before its first action.
    pub(super) fn board(&self) -> Result<Board, Error> {
        match *self {
            Self::Exercise(ref deal) => Ok(Board::Exercise(deal.topic, Box::new(deal.exercise()?))),
            Self::Unlaid { cols, rows, mines, seed, .. } => {
                Ok(Board::Game(Game::new(Level::new(cols, rows, mines)?, seed)))
            }
            Self::Laid { cols, rows, ref layout, start, .. } => {
                let game = Game::with_layout(Layout::new(cols, rows, layout)?);
                if let Some(start) = start {
                    game.level().grid().check(start)?;
                    if layout.contains(&start) {
                        let cause = format!("the start, cell {start}, is a mine");
                        return Err(Error::BadArguments(cause));
                    }
                }
                Ok(Board::Game(game))
            }
        }
    }

    /// The cell to open first, on a board that names one, until a cell is open.
    pub fn start_cell(&self, game: &Game) -> Option<usize> {
        match *self {
            Self::Laid { start, .. } if game.status() == Status::Ready => start,
            _ => None,
        }
    }
}
