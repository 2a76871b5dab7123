//! What is known of a game without reading its record.

use std::str::FromStr;

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::date::Date;
use crate::error::Error;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Candy,
    Mines,
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Category {
    Classic,
    Daily,
    /// A level. On a shelf, `None` stands for all of them.
    Journey(Option<usize>),
    Board {
        cols: usize,
        rows: usize,
        mines: usize,
        no_guess: bool,
    },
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
    pub game: GameKind,
    pub category: Category,
    pub dealt_at: u64,
    pub origin: Origin,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>", optional)]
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

    /// One game may be filed again: after an undo, after playing on, or from another device. Its
    /// better ending stands, whichever came first.
    pub fn improves_on(&self, other: &Self) -> bool {
        let rank = |game: &Self| (game.outcome, game.score, game.actions);
        rank(self) > rank(other)
    }

    /// The shelves that hold this game.
    pub fn shelves(&self) -> impl Iterator<Item = Shelf> {
        let unseen = matches!(self.origin, Origin::Random | Origin::Daily);
        let (game, assisted) = (self.game, self.assisted || !unseen);
        let all_levels =
            matches!(self.category, Category::Journey(_)).then_some(Category::Journey(None));
        let categories = all_levels.into_iter().chain([self.category]);
        categories.map(move |category| Shelf { game, category, assisted })
    }
}

/// Games that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Shelf {
    pub game: GameKind,
    pub category: Category,
    /// Played with advice, or on a deal that could have been known.
    pub assisted: bool,
}

impl Shelf {
    pub fn holds(&self, game: &Summary) -> bool {
        game.shelves().any(|shelf| shelf == *self)
    }
}
