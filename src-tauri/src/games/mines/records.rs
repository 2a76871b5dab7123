//! How Minesweeper's results are grouped and compared.

use bonbomb_mines::{Grade, Lesson, Pattern};
use serde::{Deserialize, Serialize};
use serde_json::json;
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
#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum MinesCategory {
    Board {
        cols: usize,
        rows: usize,
        mines: usize,
        no_guess: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        grade: Option<Grade>,
    },
    #[ts(skip)]
    Lesson(Lesson),
    #[ts(skip)]
    Drill(Pattern),
}

impl MinesCategory {
    /// The levels that the first release had.
    pub fn ungraded_levels() -> impl Iterator<Item = Self> {
        LEVELS.into_iter().flat_map(|(_, (cols, rows, mines))| {
            [false, true].map(|no_guess| Self::Board { cols, rows, mines, no_guess, grade: None })
        })
    }

    pub fn is_exercise(self) -> bool {
        !matches!(self, Self::Board { .. })
    }

    /// The contest for the best time. Only a named level has one.
    pub fn contest(&self) -> Option<Contest> {
        let &Self::Board { cols, rows, mines, no_guess, grade } = self else { return None };
        let (level, _) = LEVELS.into_iter().find(|&(_, shape)| shape == (cols, rows, mines))?;
        Some(contest(&match grade {
            Some(grade) => format!("{level}.noGuess.{}", wire_name(grade)),
            None if no_guess => format!("{level}.noGuess"),
            None => level.into(),
        }))
    }
}

/// The contest whose key is `mines.` and then `name`.
pub fn contest(name: &str) -> Contest {
    Contest { key: format!("mines.{name}"), order: Order::LowerIsBetter, limit: LARGEST_NUMBER }
}

/// How far a lesson has been taken. As a best, that is backed up and merged like any other.
pub fn lesson_contest(lesson: Lesson) -> Contest {
    let key = format!("learn.{}", wire_name(lesson));
    Contest { key, order: Order::HigherIsBetter, limit: LARGEST_NUMBER }
}

/// The name that the wire has for a variant without fields.
pub fn wire_name(variant: impl Serialize) -> String {
    json!(variant).as_str().expect("a variant without fields").into()
}
