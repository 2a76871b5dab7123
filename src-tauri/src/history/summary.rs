//! What is known of a game without reading its record.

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
}

impl Summary {
    pub fn is_finished(&self) -> bool {
        self.outcome != Outcome::Left
    }

    pub fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }

    /// One game may be added again: after an undo, after playing on, or from another device. The
    /// result with the best outcome, then score, then number of actions is kept.
    pub fn improves_on(&self, other: &Self) -> bool {
        let rank = |game: &Self| (game.outcome, game.score, game.actions);
        rank(self) > rank(other)
    }

    /// Whether it was played with advice, or on a deal that could have been known.
    pub fn had_help(&self) -> bool {
        self.assisted || !matches!(self.origin, Origin::Random | Origin::Daily)
    }
}

/// Whether a summary's game and category exist. A line where they do not is damaged.
pub type IsKnown = fn(&Summary) -> bool;
