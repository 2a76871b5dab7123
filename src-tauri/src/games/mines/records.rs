//! How Minesweeper's results are grouped and compared.

use bonbomb_mines::Level;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::history::Ranking;
use crate::storage::{Contest, LARGEST_NUMBER, Order};

/// The levels that have a name and a best time, with their columns, rows and mines.
pub const LEVELS: [(&str, (usize, usize, usize)); 3] =
    [("beginner", (9, 9, 10)), ("intermediate", (16, 16, 40)), ("expert", (30, 16, 99))];

/// A lost board has no time worth keeping, and nor has one that the first click cleared.
pub const RANKING: Ranking = Ranking {
    result: |game| Some(game.elapsed_ms).filter(|&ms| game.is_won() && Contest::counts(ms)),
    order: Order::LowerIsBetter,
};

/// What history groups a game under.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MinesCategory {
    Board { cols: usize, rows: usize, mines: usize, no_guess: bool },
}

impl MinesCategory {
    pub fn named_levels() -> impl Iterator<Item = Self> {
        LEVELS.into_iter().flat_map(|(_, (cols, rows, mines))| {
            [false, true].map(|no_guess| Self::Board { cols, rows, mines, no_guess })
        })
    }

    pub fn contest(&self) -> Option<Contest> {
        let &Self::Board { cols, rows, mines, no_guess } = self;
        level_contest(Level::new(cols, rows, mines).ok()?, no_guess)
    }
}

/// The contest whose key is `mines.` and then `name`.
pub fn contest(name: &str) -> Contest {
    Contest { key: format!("mines.{name}"), order: Order::LowerIsBetter, limit: LARGEST_NUMBER }
}

/// `None` for a custom board.
pub fn level_contest(level: Level, no_guess: bool) -> Option<Contest> {
    let shape = (level.grid().cols(), level.grid().rows(), level.mines());
    let (name, _) = LEVELS.into_iter().find(|&(_, named)| named == shape)?;
    let suffix = if no_guess { ".noGuess" } else { "" };
    Some(contest(&format!("{name}{suffix}")))
}
