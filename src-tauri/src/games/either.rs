//! The only enums of both games.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::candy::{self, Candy, CandyCategory, CandyCode, CandyReply, CandyView};
use super::mines::records::MinesCategory;
use super::mines::{self, Mines, MinesCode, MinesReply, MinesView};
use crate::error::Error;
use crate::history::{self, Entry, Group, HistoryRules, Ranking, Summary};
use crate::session::{self, Rules};
use crate::share::code::{self, KIND_BITS};
use crate::storage::Contest;

/// The newest version of any mode's rules.
const NEWEST_CODE_VERSION: u32 = 2;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Candy,
    Mines,
}

impl GameKind {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Candy, Self::Mines].into_iter().find(|game| game.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Candy => Candy::NAME,
            Self::Mines => Mines::NAME,
        }
    }
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
enum Category {
    Daily,
    #[serde(untagged)]
    Candy(CandyCategory),
    #[serde(untagged)]
    Mines(MinesCategory),
}

pub const HISTORY_RULES: HistoryRules = HistoryRules { is_known, replays };

fn is_known(game: &Summary) -> bool {
    GameKind::named(&game.game).is_some() && game.category.parse::<Category>().is_some()
}

fn replays(entry: &Entry) -> bool {
    match GameKind::named(&entry.summary.game) {
        Some(GameKind::Candy) => session::replays::<Candy>(entry),
        Some(GameKind::Mines) => session::replays::<Mines>(entry),
        None => false,
    }
}

/// Games that can be compared with each other. The wire calls it a `shelf`.
#[derive(Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct RecordGroup {
    game: GameKind,
    category: Category,
    /// Played with advice, or on a deal that could have been known.
    assisted: bool,
    /// Read from other programs' replay files.
    #[ts(optional)]
    imported: Option<bool>,
}

impl RecordGroup {
    pub fn in_history(&self) -> Group {
        let category = history::Category::new(&self.category);
        let imported = self.imported.unwrap_or(false);
        Group { game: self.game.name().into(), category, assisted: self.assisted, imported }
    }

    /// The unassisted games of each named Minesweeper level, without a grade.
    pub fn of_mines_levels() -> impl Iterator<Item = Self> {
        MinesCategory::ungraded_levels().map(|level| Self {
            game: GameKind::Mines,
            category: Category::Mines(level),
            assisted: false,
            imported: None,
        })
    }

    /// The contest that this group's scores or times are entered in.
    pub fn contest(&self) -> Option<Contest> {
        match &self.category {
            _ if self.assisted || self.imported == Some(true) => None,
            Category::Daily => None,
            Category::Candy(category) => category.score_contest(),
            Category::Mines(category) => category.contest(),
        }
    }

    pub fn ranking(&self) -> Ranking {
        match self.game {
            GameKind::Candy => candy::records::RANKING,
            GameKind::Mines => mines::records::RANKING,
        }
    }
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum View {
    Candy(CandyView),
    Mines(MinesView),
}

/// A view that names its game, for a caller who cannot know which it will be.
#[derive(Serialize, TS)]
#[serde(tag = "game", content = "view", rename_all = "camelCase")]
pub enum Opened {
    Candy(CandyView),
    Mines(MinesView),
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum Replay {
    Candy(session::Replay<bonbomb_candy::Action, CandyReply>),
    Mines(session::Replay<bonbomb_mines::Action, MinesReply>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Code {
    Candy(CandyCode),
    Mines(MinesCode),
}

impl Code {
    /// The first good code in `text`, with the version of its rules.
    pub fn find(text: &str) -> Result<(u32, Self), Error> {
        code::find(text, NEWEST_CODE_VERSION, |bits| match bits.take(KIND_BITS)? {
            MinesCode::KIND => MinesCode::read(bits).map(Self::Mines),
            kind => CandyCode::read(kind, bits).map(Self::Candy),
        })
    }
}

/// A game in progress, which `continue_game` brings back by its `key`.
#[derive(Serialize, TS)]
pub struct GameInProgress {
    pub key: String,
    /// Whether the player has since turned to the plain game, or has won this one and played another.
    #[serde(rename = "setAside")]
    pub set_aside: bool,
    #[serde(flatten)]
    pub opened: Opened,
}
