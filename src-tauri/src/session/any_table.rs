//! What can be asked of a table without knowing its game.

use serde::Serialize;
use ts_rs::TS;

use super::candy::CandyView;
use super::mines::MinesView;
use super::replay::Replay;
use super::rules::Rules;
use super::table::Table;
use crate::date::Date;
use crate::error::Error;
use crate::history::GameId;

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

impl From<View> for Opened {
    fn from(view: View) -> Self {
        match view {
            View::Candy(view) => Self::Candy(view),
            View::Mines(view) => Self::Mines(view),
        }
    }
}

pub trait AnyTable {
    fn set_paused(&self, paused: bool) -> Result<View, Error>;
    fn undo_new(&self) -> Result<View, Error>;
    fn start_daily(&self, date: Date) -> Result<View, Error>;
    fn replay(&self, id: GameId) -> Result<Replay, Error>;
    fn view_at(&self, id: GameId, step: usize) -> Result<View, Error>;
    fn retry(&self, id: GameId) -> Result<View, Error>;
}

impl<G: Rules> AnyTable for Table<G> {
    fn set_paused(&self, paused: bool) -> Result<View, Error> {
        Table::set_paused(self, paused).map(Into::into)
    }

    fn undo_new(&self) -> Result<View, Error> {
        Table::undo_new(self).map(Into::into)
    }

    fn start_daily(&self, date: Date) -> Result<View, Error> {
        Table::start_daily(self, date).map(Into::into)
    }

    fn replay(&self, id: GameId) -> Result<Replay, Error> {
        Table::replay(self, id)
    }

    fn view_at(&self, id: GameId, step: usize) -> Result<View, Error> {
        Table::view_at(self, id, step).map(Into::into)
    }

    fn retry(&self, id: GameId) -> Result<View, Error> {
        Table::retry(self, Some(id)).map(Into::into)
    }
}
