//! What is done to all sessions at once.

use std::fs::File;
use std::io;
use std::sync::Arc;

use super::saves::Saves;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Calendar, Entry, GameId, Summary};
use crate::notices::Notice;
use crate::storage::{Document, remove_if_present};

/// This file exists from the start of an erase to its end, so that a kill cannot leave half.
const ERASING: &str = "erasing";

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

    /// Gives history the result so far of each kept game that has one.
    fn record_results(&self);
    /// Writes the kept games and history. If the disk refuses, raises a notice and returns `false`.
    fn store(&self) -> bool;
    /// The games that have been begun, as a backup lists them.
    fn export(&self) -> Document;
    /// Keeps another device's games beside those here, unless history knows how they went on.
    fn import(&self, listed: &Document) -> Adopted;
    /// Drops the games of which history has a later result, and tells how many those were.
    fn close_ended(&self) -> usize;
    /// The history entry for a record in JSON, if it replays and has a move.
    fn entry_for(&self, record: &str) -> Option<Entry>;
    fn erase(&self) -> io::Result<()>;
}

pub struct Adopted {
    pub games: usize,
    pub unreadable: usize,
}

pub struct Sessions {
    pub all: Vec<Arc<dyn AnySession>>,
    pub saves: Arc<Saves>,
}

impl Sessions {
    /// Also takes up whatever a kill cut short.
    pub fn new(all: Vec<Arc<dyn AnySession>>, saves: Arc<Saves>) -> Self {
        let sessions = Self { all, saves };
        if sessions.saves.folder.join(ERASING).exists()
            && let Err(cause) = sessions.finish_erasing()
        {
            sessions.saves.notices.raise(Notice::Failing, ERASING, cause);
        }
        sessions.record_results();
        sessions
    }

    pub fn record_results(&self) {
        for session in &self.all {
            session.record_results();
        }
    }

    pub fn named(&self, name: &str) -> Option<&dyn AnySession> {
        self.all.iter().map(Arc::as_ref).find(|session| session.name() == name)
    }

    pub fn kept_ids(&self) -> Vec<GameId> {
        self.all.iter().flat_map(|session| session.kept_ids()).collect()
    }

    /// Asks about all games of history, oldest first.
    pub fn query_history<T>(&self, ask: impl FnOnce(&[&Summary]) -> T) -> T {
        self.record_results();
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
        let folder = &self.saves.folder;
        let begin = || {
            folder.claim()?;
            File::create(folder.join(ERASING))?;
            folder.sync()
        };
        begin().and_then(|()| self.finish_erasing()).map_err(Error::CannotWrite)
    }

    fn finish_erasing(&self) -> io::Result<()> {
        let Saves { folder, profile, history, old_games, .. } = &*self.saves;
        let erase = || {
            old_games.remove()?;
            for session in &self.all {
                session.erase()?;
            }
            history.erase()?;
            profile.erase_bests();
            if profile.store().flush() { Ok(()) } else { Err(io::Error::other("the bests remain")) }
        };
        let erased = erase();
        // Even after a failure, or the next start would erase whatever is played from now on.
        remove_if_present(&folder.join(ERASING))?;
        folder.sync()?;
        erased
    }

    /// Writes the kept games and history, and tells whether the disk took them.
    pub fn store(&self) -> bool {
        let mut is_stored = true;
        for session in &self.all {
            is_stored &= session.store();
        }
        // Its saver writes the profile again if the folder has been deleted.
        self.saves.profile.store().wake_saver();
        is_stored && self.saves.old_games.remove().is_ok()
    }

    /// The same, and the profile too.
    pub fn flush(&self) -> bool {
        let is_stored = self.store();
        self.saves.profile.store().flush() && is_stored
    }
}
