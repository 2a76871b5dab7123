use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Game, Layout, Level, Status, no_guess_layout};
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::session::Versioned;

/// The version of the rules that new games are dealt under.
pub const NEWEST_VERSION: u32 = 1;

/// Once laid, the deal holds the mines themselves, so that no generator can change a stored game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Deal {
    Laid { cols: usize, rows: usize, layout: Vec<usize>, start: Option<usize>, no_guess: bool },
    Unlaid { cols: usize, rows: usize, mines: usize, no_guess: bool, seed: Seed },
}

impl Deal {
    pub fn of(layout: &Layout, start: Option<usize>, no_guess: bool) -> Self {
        let (cols, rows) = (layout.level().grid().cols(), layout.level().grid().rows());
        Self::Laid { cols, rows, layout: layout.mines().collect(), start, no_guess }
    }

    pub fn daily(date: Date) -> Result<Self, Error> {
        const SIDE: usize = 16;
        let mut dice = Dice::new(Seed::from_text(&format!("daily start {date}")));
        let row = 2 + dice.below(SIDE - 4);
        let col = 2 + dice.below(SIDE - 4);
        let start = row * SIDE + col;
        let seed = Seed::from_text(&format!("daily mines {date}"));
        let layout = no_guess_layout(Level::new(SIDE, SIDE, 40)?, start, seed)?;
        Ok(Self::of(&layout, Some(start), true))
    }

    pub fn under_newest_rules(self) -> Versioned<Self> {
        Versioned { version: NEWEST_VERSION, deal: self }
    }

    pub fn is_no_guess(&self) -> bool {
        let (Self::Laid { no_guess, .. } | Self::Unlaid { no_guess, .. }) = *self;
        no_guess
    }

    /// The game before its first action.
    pub fn game(&self) -> Result<Game, Error> {
        match *self {
            Self::Unlaid { cols, rows, mines, seed, .. } => {
                Ok(Game::new(Level::new(cols, rows, mines)?, seed))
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
                Ok(game)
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
