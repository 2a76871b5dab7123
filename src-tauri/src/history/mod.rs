//! Every game that has ended. Nothing is read until it is asked for, and nothing is rewritten.

mod cache;
mod calendar;
mod category;
mod entry;
mod files;
mod group;
mod index;
mod order;
mod progress;
mod rules;
mod scan;
mod stats;
mod summary;

use std::io;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

pub use self::calendar::Calendar;
#[cfg(test)]
pub use self::calendar::DailyTry;
pub use self::category::Category;
pub use self::entry::Entry;
use self::entry::hash_of;
use self::files::{HistoryFiles, NAME};
pub use self::group::{Group, GroupCount};
use self::index::{Location, Place};
pub use self::progress::{Period, Progress};
pub use self::rules::HistoryRules;
pub use self::stats::{GamePage, Ranking, Stats};
pub use self::summary::{GameId, Origin, Outcome, Summary};
use crate::date::unix_ms;
use crate::error::Error;
use crate::notices::{Notice, Notices};
use crate::storage::{Reader, Storage};

pub struct History {
    files: Mutex<HistoryFiles>,
    /// Its lock is never held across a read or a write, so adding a game never waits for the disk.
    unwritten: Mutex<Vec<Arc<Entry>>>,
    notices: Arc<Notices>,
}

impl History {
    pub fn new(storage: &Storage, rules: HistoryRules) -> Self {
        Self {
            files: Mutex::new(HistoryFiles::new(storage, rules)),
            unwritten: Mutex::default(),
            notices: Arc::clone(&storage.notices),
        }
    }

    /// The game is in history from now on, and on disk after the next [`flush`](Self::flush).
    /// Adding a result that history already has does nothing.
    pub fn add(&self, entry: Entry) {
        self.unwritten.lock().push(Arc::new(entry));
    }

    /// Writes what has been added. If the disk refuses, raises a notice, keeps it for later and
    /// returns `false`.
    pub fn flush(&self) -> bool {
        if self.unwritten.lock().is_empty() {
            return true;
        }
        let mut files = self.current_files();
        let entries = self.unwritten.lock().clone();
        let entries: Vec<_> =
            entries.iter().filter(|entry| files.index.awaits(entry)).map(Arc::as_ref).collect();
        if !entries.is_empty()
            && let Err(cause) = files.write(&entries)
        {
            self.notices.raise(Notice::Failing, NAME, cause);
            return false;
        }
        self.index_unwritten(&mut files);
        self.notices.withdraw(Notice::Failing, NAME);
        true
    }

    /// Writes all of a backup's entries at once. If the disk refuses, history is as it was.
    pub fn write(&self, entries: &[Entry]) -> io::Result<()> {
        let mut files = self.current_files();
        files.write(&Vec::from_iter(entries))?;
        // There is no telling whether these were the ones, but they are the best that there is.
        files.unnamed_losses = 0;
        Ok(())
    }

    /// The files, with an index that is true to them and has the unwritten games too.
    fn current_files(&self) -> MutexGuard<'_, HistoryFiles> {
        let mut files = self.files.lock();
        files.refresh();
        self.index_unwritten(&mut files);
        files
    }

    /// Forgets those that have been written, or that add nothing.
    fn index_unwritten(&self, files: &mut HistoryFiles) {
        let mut unwritten = self.unwritten.lock();
        for entry in unwritten.iter() {
            files.index.note(entry.summary.clone(), Place::Unwritten(Arc::clone(entry)));
        }
        unwritten.retain(|entry| files.index.awaits(entry));
    }

    /// Reads every line, which also finds damage that has left the files' sizes and times alone.
    /// Tells how many games can no longer be read.
    pub fn check(&self) -> usize {
        let mut files = self.current_files();
        files.scan();
        self.index_unwritten(&mut files);
        files.lost_games()
    }

    /// Asks about all games in the order of play, except those that were left and are `resumed`.
    pub fn query<T>(&self, resumed: &[GameId], ask: impl FnOnce(&[&Summary]) -> T) -> T {
        let files = self.current_files();
        let games = files.index.games().iter().map(|(game, _)| game);
        let ended = games.filter(|game| game.has_ended(resumed));
        ask(&order::by_time_of_play(ended, unix_ms()))
    }

    pub fn summary(&self, id: GameId) -> Option<Summary> {
        self.current_files().index.get(id).map(|(summary, _)| summary.clone())
    }

    /// A game that was left is not given out: it may yet be brought back, with its deal unseen.
    pub fn finished(&self, id: GameId) -> Result<Entry, Error> {
        let read_finished = || {
            let files = self.current_files();
            match files.index.get(id).filter(|(game, _)| game.is_finished()) {
                Some((_, place)) => {
                    read(&mut files.journal.reader(), place.clone()).ok_or(Error::GameDamaged)
                }
                None if files.is_lost(id) => Err(Error::GameDamaged),
                None => Err(Error::NoSuchGame),
            }
        };
        match read_finished() {
            Err(Error::GameDamaged) => {
                // The copy may still have it.
                self.check();
                read_finished()
            }
            read => read,
        }
    }

    /// Reads each game in turn, or gives `None` for one that cannot be read.
    pub fn entries(&self) -> impl Iterator<Item = Option<Entry>> + use<> {
        let files = self.current_files();
        let places: Vec<_> = files.index.games().iter().map(|(_, place)| place.clone()).collect();
        let mut reader = files.journal.reader();
        places.into_iter().map(move |place| read(&mut reader, place))
    }

    pub fn erase(&self) -> io::Result<()> {
        let mut files = self.files.lock();
        self.unwritten.lock().clear();
        self.notices.withdraw(Notice::Failing, NAME);
        files.erase()
    }
}

fn read(reader: &mut Reader, place: Place) -> Option<Entry> {
    match place {
        Place::Written(Location { replica, offset, hash }) => {
            let line = reader.line(replica, offset).filter(|line| hash_of(line) == hash)?;
            Entry::parse(&line).ok()
        }
        Place::Unwritten(entry) => Some(Arc::unwrap_or_clone(entry)),
    }
}
