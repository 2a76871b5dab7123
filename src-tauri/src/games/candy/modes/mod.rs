//! The list of modes. A new one gets a file of its own, and a variant in each enum here.

mod blitz;
mod classic;
mod daily;
mod journey;
mod puzzle;
mod zen;

use bonbomb_candy::Target;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::blitz::Blitz;
pub use self::classic::Classic;
pub use self::daily::Daily;
pub use self::journey::Journey;
pub use self::puzzle::Puzzle;
pub use self::zen::Zen;
use super::code::PuzzleName;
use super::mode::Mode;
use super::records::contest;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, Origin};
use crate::session::{Versioned, seed_of};
use crate::storage::Contest;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CandyMode {
    Classic,
    Journey,
    Daily,
    Puzzle,
    Blitz,
    Zen,
}

impl CandyMode {
    /// The key that the mode's game is stored under. A daily's is its date's.
    pub fn slot(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Journey => "journey",
            Self::Daily => "daily",
            Self::Puzzle => "puzzle",
            Self::Blitz => "blitz",
            Self::Zen => "zen",
        }
    }
}

/// How a new game is asked for.
#[derive(Deserialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase", deny_unknown_fields)]
pub enum CandySetup {
    Classic {
        #[ts(optional)]
        seed: Option<String>,
        #[ts(optional)]
        target: Option<i64>,
    },
    Journey {
        level: usize,
        #[ts(optional)]
        seed: Option<String>,
    },
    /// One of the two.
    Puzzle {
        #[ts(optional)]
        number: Option<usize>,
        #[ts(optional)]
        date: Option<Date>,
    },
    Blitz {
        #[ts(optional)]
        seed: Option<String>,
    },
    Zen {
        #[ts(optional)]
        seed: Option<String>,
    },
}

impl CandySetup {
    pub(super) fn deal(self) -> Result<(Origin, Deal), Error> {
        match self {
            Self::Classic { seed, target } => {
                let (origin, seed) = seed_of(seed.as_deref());
                let target = target.map(Target::try_from).transpose()?.unwrap_or_default();
                Ok((origin, Deal::Classic(Classic { seed, target })))
            }
            Self::Journey { level, seed } => {
                let (origin, seed) = seed_of(seed.as_deref());
                let journey = Journey::new(seed, level)?;
                let journey = if origin == Origin::Random { journey.staged() } else { journey };
                Ok((origin, Deal::Journey(journey)))
            }
            Self::Puzzle { number, date } => {
                let name = match (number, date) {
                    (Some(number), None) => PuzzleName::Number(number),
                    (None, Some(date)) => PuzzleName::Date(date),
                    _ => {
                        return Err(Error::BadArguments(
                            "bad `setup`: give a `number` or a `date`".into(),
                        ));
                    }
                };
                Ok((Origin::Random, Deal::Puzzle(Puzzle::named(name)?)))
            }
            Self::Blitz { seed } => {
                let (origin, seed) = seed_of(seed.as_deref());
                Ok((origin, Deal::Blitz(Blitz { seed })))
            }
            Self::Zen { seed } => {
                let (origin, seed) = seed_of(seed.as_deref());
                Ok((origin, Deal::Zen(Zen::new(seed))))
            }
        }
    }
}

/// What history groups a game under.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CandyCategory {
    Classic,
    /// A level, or `None` for all of them.
    Journey(Option<usize>),
    /// A puzzle's number, 0 for the dailies, or `None` for all of them.
    Puzzle(Option<usize>),
    Blitz,
    /// Its games are its stages.
    Zen,
}

impl CandyCategory {
    /// A mode with a best score keeps it under its category's name. A level's best is its stars.
    pub fn score_contest(&self) -> Option<Contest> {
        serde_json::json!(self).as_str().map(contest)
    }
}

/// A deal as it is stored.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "camelCase")]
pub enum Deal {
    Classic(Classic),
    Journey(Journey),
    Daily(Daily),
    Puzzle(Puzzle),
    Blitz(Blitz),
    Zen(Zen),
}

impl Deal {
    pub fn mode(&self) -> &dyn Mode {
        match self {
            Self::Classic(mode) => mode,
            Self::Journey(mode) => mode,
            Self::Daily(mode) => mode,
            Self::Puzzle(mode) => mode,
            Self::Blitz(mode) => mode,
            Self::Zen(mode) => mode,
        }
    }

    pub fn mode_name(&self) -> CandyMode {
        match self {
            Self::Classic(_) => CandyMode::Classic,
            Self::Journey(_) => CandyMode::Journey,
            Self::Daily(_) => CandyMode::Daily,
            Self::Puzzle(_) => CandyMode::Puzzle,
            Self::Blitz(_) => CandyMode::Blitz,
            Self::Zen(_) => CandyMode::Zen,
        }
    }

    pub fn category(&self) -> Category {
        match self {
            Self::Classic(_) => Category::new(CandyCategory::Classic),
            Self::Journey(journey) => Category::new(CandyCategory::Journey(Some(journey.number))),
            Self::Daily(_) => Category::daily(),
            Self::Puzzle(puzzle) => Category::new(CandyCategory::Puzzle(Some(match puzzle.name {
                PuzzleName::Number(number) => number,
                PuzzleName::Date(_) => 0,
            }))),
            Self::Blitz(_) => Category::new(CandyCategory::Blitz),
            Self::Zen(_) => Category::new(CandyCategory::Zen),
        }
    }

    pub fn under_newest_rules(self) -> Versioned<Self> {
        Versioned { version: self.mode().newest_version(), deal: self }
    }
}
