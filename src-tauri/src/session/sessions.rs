//! What is done to all sessions at once.

use std::sync::Arc;

use serde_json::Value;

use super::saves::Saves;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Calendar, Entry, GameId, Summary};

/// What can be asked of a session without knowing its game.
pub trait AnySession: Send + Sync {
    fn name(&self) -> &'static str;
    fn kept_ids(&self) -> Vec<GameId>;
    /// The dates whose first try has been begun and has not ended.
    fn dailies_underway(&self) -> Vec<Date>;

    /// The current game's time, if it is timed and its clock is running.
    fn running_clock(&self) -> Option<u64>;
    /// Pauses the current game, and takes back the time since its clock read `elapsed_ms`.
    fn pause_as_of(&self, elapsed_ms: u64);
    fn pause(&self);

    /// Hands the kept games to their store, whose saver writes them.
    fn store(&self);
    /// The games in progress by slot, as they are stored.
    fn export(&self) -> Value;
    /// Keeps another device's game in progress, unless that would cost one here, or history
    /// already knows how it went on. Tells whether it did.
    fn import(&self, slot: &str, saved: &Value) -> Result<bool, Error>;
    /// The history entry for a record in JSON, if it replays and has a move.
    fn entry_for(&self, record: &str) -> Option<Entry>;
    fn erase(&self);
}

pub struct Sessions {
    pub all: Vec<Arc<dyn AnySession>>,
    pub saves: Arc<Saves>,
}

impl Sessions {
    pub fn named(&self, name: &str) -> Option<&dyn AnySession> {
        self.all.iter().map(Arc::as_ref).find(|session| session.name() == name)
    }

    pub fn kept_ids(&self) -> Vec<GameId> {
        self.all.iter().flat_map(|session| session.kept_ids()).collect()
    }

    /// Asks about all games of history, oldest first.
    pub fn query_history<T>(&self, ask: impl FnOnce(&[&Summary]) -> T) -> T {
        self.saves.history.query(&self.kept_ids(), ask)
    }

    pub fn calendar(&self, today: Date) -> Calendar {
        let names: Vec<_> = self.all.iter().map(|session| session.name()).collect();
        let mut underway = Vec::new();
        for session in &self.all {
            underway.extend(session.dailies_underway().iter().map(|&date| (session.name(), date)));
        }
        self.query_history(|games| Calendar::of(today, &names, games, &underway))
    }

    /// Pauses every game and returns once everything is on disk.
    pub fn suspend(&self) {
        for session in &self.all {
            session.pause();
        }
        self.flush();
    }

    /// Erases games, history and bests, and keeps the settings.
    pub fn erase(&self) -> Result<(), Error> {
        self.saves.history.erase().map_err(Error::CannotWrite)?;
        for session in &self.all {
            session.erase();
        }
        self.saves.profile.erase_bests();
        self.flush();
        Ok(())
    }

    pub fn store(&self) {
        for session in &self.all {
            session.store();
        }
    }

    pub fn flush(&self) {
        self.store();
        for store in self.saves.stores() {
            store.flush();
        }
    }
}
