//! Every game that has ended. Nothing is read until it is asked for, and nothing is rewritten.

mod calendar;
mod category;
mod entry;
mod group;
mod index;
mod stats;
mod summary;

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;

pub use self::calendar::Calendar;
#[cfg(test)]
pub use self::calendar::DailyTry;
pub use self::category::Category;
pub use self::entry::Entry;
pub use self::group::{Group, GroupCount};
use self::index::{Index, Place};
pub use self::stats::{GamePage, Ranking, Stats};
pub use self::summary::{GameId, IsKnown, Origin, Outcome, Summary};
use crate::error::Error;
use crate::notices::{Notice, Notices};
use crate::storage::{Journal, Reader, Storage};

const NAME: &str = "history";

pub struct History {
    journal: Journal,
    index_path: PathBuf,
    /// `None` until it is needed. Its lock is also held for every write.
    index: Mutex<Option<Index>>,
    /// Its lock is never held across a read or a write, so adding a game never waits for the disk.
    unwritten: Mutex<Vec<Arc<Entry>>>,
    notices: Arc<Notices>,
    is_known: IsKnown,
}

impl History {
    pub fn new(Storage { folder, notices, .. }: &Storage, is_known: IsKnown) -> Self {
        Self {
            journal: Journal::new(folder, NAME),
            index_path: folder.join("history.index-1.jsonl"),
            index: Mutex::default(),
            unwritten: Mutex::default(),
            notices: Arc::clone(notices),
            is_known,
        }
    }

    /// The game is in history from now on, and on disk after the next [`flush`](Self::flush).
    pub fn add(&self, entry: Entry) {
        self.unwritten.lock().push(Arc::new(entry));
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.lock().is_empty()
    }

    /// Writes what has been added. If the disk refuses, raises a notice, keeps it for later and
    /// returns `false`.
    pub fn flush(&self) -> bool {
        if self.is_written() {
            return true;
        }
        let mut index = self.index.lock();
        let entries = self.unwritten.lock().clone();
        let mut lines = Vec::new();
        for entry in &entries {
            entry.write_line(&mut lines);
        }
        self.report_shrinking();
        if let Err(cause) = self.journal.append(&lines) {
            self.notices.raise(Notice::Failing, NAME, cause);
            return false;
        }
        self.unwritten.lock().drain(..entries.len());
        self.notices.withdraw(Notice::Failing, NAME);
        if let Some(index) = &mut *index {
            self.catch_up(index);
        }
        true
    }

    fn report_shrinking(&self) {
        if self.journal.has_shrunk() {
            self.notices.raise(Notice::Restored, NAME, "the file is shorter than its copy");
        }
    }

    fn catch_up(&self, index: &mut Index) {
        let report = |notice| self.notices.raise(notice, NAME, "a line is damaged");
        index.catch_up(&self.journal, self.is_known, report);
    }

    fn with_index<T>(&self, ask: impl FnOnce(&Index) -> T) -> T {
        let mut slot = self.index.lock();
        let index = slot.get_or_insert_with(|| {
            self.report_shrinking();
            // On a disk that refuses this, both files are still read.
            let _ = self.journal.equalize();
            let mut index = Index::open(&self.index_path, &self.journal, self.is_known);
            self.catch_up(&mut index);
            index
        });
        for entry in self.unwritten.lock().iter() {
            index.note(entry.summary.clone(), Place::Unwritten(Arc::clone(entry)));
        }
        ask(index)
    }

    /// Asks about all games, oldest first, except those that were left and are `resumed` now.
    pub fn query<T>(&self, resumed: &[GameId], ask: impl FnOnce(&[&Summary]) -> T) -> T {
        self.with_index(|index| {
            let mut games: Vec<_> = ended(index, resumed).map(|(summary, _)| summary).collect();
            games.sort_by_key(|game| game.dealt_at);
            ask(&games)
        })
    }

    pub fn summary(&self, id: GameId) -> Option<Summary> {
        self.with_index(|index| index.get(id).map(|(summary, _)| summary.clone()))
    }

    /// A game that was left is not given out: it may yet be brought back, with its deal unseen.
    pub fn finished(&self, id: GameId) -> Result<Entry, Error> {
        let known = self.with_index(|index| index.get(id).cloned());
        let (_, place) = known.filter(|(game, _)| game.is_finished()).ok_or(Error::NoSuchGame)?;
        read(&mut self.journal.reader(), id, place, self.is_known).ok_or(Error::GameDamaged)
    }

    /// Reads, one at a time, each game of [`query`](Self::query) that can still be read.
    pub fn entries(&self, resumed: &[GameId]) -> impl Iterator<Item = Entry> + use<> {
        let places: Vec<_> = self.with_index(|index| {
            ended(index, resumed).map(|(game, place)| (game.id, place.clone())).collect()
        });
        let (mut reader, is_known) = (self.journal.reader(), self.is_known);
        places.into_iter().filter_map(move |(id, place)| read(&mut reader, id, place, is_known))
    }

    pub fn erase(&self) -> io::Result<()> {
        let mut index = self.index.lock();
        *index = None;
        self.journal.erase()?;
        self.unwritten.lock().clear();
        self.notices.withdraw(Notice::Failing, NAME);
        // Opening empties a cache that no longer fits.
        *index = Some(Index::open(&self.index_path, &self.journal, self.is_known));
        Ok(())
    }
}

fn ended<'a>(index: &'a Index, resumed: &[GameId]) -> impl Iterator<Item = &'a (Summary, Place)> {
    index.games().iter().filter(|(game, _)| game.is_finished() || !resumed.contains(&game.id))
}

fn read(reader: &mut Reader, id: GameId, place: Place, is_known: IsKnown) -> Option<Entry> {
    let parse =
        |line: &[u8]| Entry::parse(line, is_known).ok().filter(|it| it.summary.id == id).ok_or(());
    match place {
        Place::Offset(offset) => reader.line(offset, parse)?.parsed.ok(),
        Place::Unwritten(entry) => Some(Arc::unwrap_or_clone(entry)),
    }
}
