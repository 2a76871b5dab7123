//! The two games, and what is asked of whichever one a command names.

pub mod candy;
#[cfg(test)]
mod code_tests;
mod either;
pub mod mines;
mod profile;

use std::sync::Arc;

use parking_lot::Mutex;

use self::candy::Candy;
use self::either::{Code, is_known};
pub use self::either::{GameKind, Opened, RecordGroup, Replay, View};
use self::mines::Mines;
use self::mines::advice::HintedMines;
use self::profile::PROFILE_RULES;
use crate::date::Date;
use crate::error::{Error, StartError};
use crate::history::{GameId, GamePage, Stats};
use crate::session::{AnySession, Saves, Session, Sessions};
use crate::storage::Storage;

pub struct Games {
    pub candy: Arc<Session<Candy>>,
    pub mines: Arc<Session<Mines>>,
    pub hinted_mines: Mutex<HintedMines>,
    /// The same two sessions, for what is done to both.
    pub sessions: Arc<Sessions>,
}

impl Games {
    pub fn open(storage: &Storage) -> Result<Self, StartError> {
        let sections = vec![Session::<Candy>::section(), Session::<Mines>::section()];
        let saves = Saves::open(storage, PROFILE_RULES, sections, is_known)?;
        let (candy, mines) = (Session::restore(&saves), Session::restore(&saves));
        let all: Vec<Arc<dyn AnySession>> = vec![candy.clone(), mines.clone()];
        let sessions = Arc::new(Sessions { all, saves });
        Ok(Self { candy, mines, hinted_mines: Mutex::default(), sessions })
    }

    pub fn set_paused(&self, game: GameKind, paused: bool) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.set_paused(paused).map(View::Candy),
            GameKind::Mines => self.mines.set_paused(paused).map(View::Mines),
        }
    }

    pub fn undo_new(&self, game: GameKind) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.undo_new().map(View::Candy),
            GameKind::Mines => self.mines.undo_new().map(View::Mines),
        }
    }

    pub fn start_daily(&self, game: GameKind, date: Date) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.start_daily(date).map(View::Candy),
            GameKind::Mines => self.mines.start_daily(date).map(View::Mines),
        }
    }

    pub fn open_code(&self, text: &str) -> Result<Opened, Error> {
        let (version, code) = Code::find(text)?;
        match code {
            Code::Candy(code) => candy::open_code(&self.candy, version, code).map(Opened::Candy),
            Code::Mines(code) => mines::open_code(&self.mines, version, code).map(Opened::Mines),
        }
    }

    pub fn stats(&self, group: &RecordGroup) -> Stats {
        self.sessions.query_history(|all| Stats::of(&group.in_history(), &group.ranking(), all))
    }

    pub fn finished_games(&self, group: &RecordGroup, skip: usize) -> GamePage {
        self.sessions.query_history(|all| GamePage::of(&group.in_history(), skip, all))
    }

    pub fn replay(&self, id: GameId) -> Result<Replay, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.replay(id).map(Replay::Candy),
            GameKind::Mines => self.mines.replay(id).map(Replay::Mines),
        }
    }

    pub fn view_at(&self, id: GameId, step: usize) -> Result<View, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.view_at(id, step).map(View::Candy),
            GameKind::Mines => self.mines.view_at(id, step).map(View::Mines),
        }
    }

    pub fn retry(&self, id: GameId) -> Result<Opened, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.retry(Some(id)).map(Opened::Candy),
            GameKind::Mines => self.mines.retry(Some(id)).map(Opened::Mines),
        }
    }

    fn kind_of(&self, id: GameId) -> Result<GameKind, Error> {
        let summary = self.sessions.saves.history.summary(id);
        summary.and_then(|it| GameKind::named(&it.game)).ok_or(Error::NoSuchGame)
    }
}
