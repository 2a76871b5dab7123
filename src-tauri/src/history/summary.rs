//! What is known of a game without reading its record.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::category::Category;
use crate::date::Date;
use crate::error::Error;

/// Random, so that games from two devices do not clash. It is written as a seed is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(Seed);

impl GameId {
    pub fn random() -> Self {
        Self(Seed(rand::random()))
    }

    /// Another id, which every device derives alike from this one.
    pub fn successor(self) -> Self {
        Self::derived_from(&format!("after {self}"))
    }

    /// The id that every device gives to the game that this text stands for.
    pub fn derived_from(text: &str) -> Self {
        Self(Seed::from_text(text))
    }

    pub fn number(self) -> u64 {
        self.0.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.number())
    }
}

impl FromStr for GameId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Seed::try_from(text.to_owned()).map(Self).map_err(|_| Error::NoSuchGame)
    }
}

/// Where a deal came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Random,
    /// The first try at a daily.
    Daily,
    Seed,
    Layout,
    Code,
    File,
    /// The deal of an earlier game, played again.
    Retry,
    /// Played in another program, and read from its replay file.
    Replay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    /// Dropped after its first move, which counts as a loss.
    Left,
    Lost,
    Won,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Summary {
    #[ts(type = "string")]
    pub id: GameId,
    #[ts(type = "GameKind")]
    pub game: String,
    #[ts(type = "Category")]
    pub category: Category,
    pub dealt_at: u64,
    /// When its last action was made. A game of the first release has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u64>,
    pub origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub assisted: bool,
    pub outcome: Outcome,
    pub elapsed_ms: u64,
    pub actions: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub three_bv: Option<u32>,
    /// As in the record. It only orders a game's results, so it is stored beside the summary.
    #[serde(skip)]
    pub times_left: u32,
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.outcome != Outcome::Left
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// A game that was left has not ended while it is among those `resumed`.
    pub fn has_ended(&self, resumed: &[GameId]) -> bool {
        self.is_finished() || !resumed.contains(&self.id)
    }

    pub fn time_of_play(&self) -> u64 {
        self.played_at.unwrap_or(self.dealt_at)
    }

    /// One game may be added again: after an undo, after playing on, or from another device. This
    /// orders all its results, so every device keeps the same one.
    pub fn improves_on(&self, other: &Self) -> bool {
        self.rank() > other.rank()
    }

    fn rank(&self) -> impl Ord + use<> {
        // The first release kept a win's id through a later hint, so its unaided line is an early one.
        let is_unaided_win = self.is_won() && !self.assisted && self.played_at.is_some();
        let speed = (self.is_won() && self.score.is_none()).then_some(Reverse(self.elapsed_ms));
        let progress =
            (self.actions, self.times_left, self.played_at, self.assisted, self.elapsed_ms);
        (self.outcome, is_unaided_win, self.score, speed, progress)
    }

    /// Whether it was played with advice, or on a deal that could have been known.
    pub fn had_help(&self) -> bool {
        self.assisted || !matches!(self.origin, Origin::Random | Origin::Daily | Origin::Replay)
    }

    pub fn is_imported(&self) -> bool {
        self.origin == Origin::Replay
    }
}
