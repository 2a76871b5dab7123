//! Every game's summary and place, so that statistics read no record.
//!
//! Its file is only a cache: a row for each line of the journal, in order, as far as it goes.

use std::collections::hash_map::Entry as Slot;
use std::collections::{HashMap, HashSet};
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::Path;
use std::sync::Arc;

use super::category::Category;
use super::entry::{Entry, Fault};
use super::summary::{GameId, IsKnown, Summary};
use crate::notices::Notice;
use crate::storage::Journal;

const MOST_BYTES_A_ROW: u64 = 1024;

/// The length of a line, and its summary if it can be read.
type Row = (u64, Option<Summary>);

#[derive(Clone)]
pub enum Place {
    Offset(u64),
    /// The disk has refused it so far.
    Unwritten(Arc<Entry>),
}

#[derive(Default)]
pub struct Index {
    /// In the order in which they were first added.
    games: Vec<(Summary, Place)>,
    by_id: HashMap<GameId, usize>,
    /// One copy of each, which all its games share.
    categories: HashSet<Category>,
    /// How much of the journal has been read.
    covered: u64,
    /// `None` once a write has failed, since the rows must have no gap.
    cache: Option<File>,
}

impl Index {
    /// Reads the cache as far as it is whole, or not at all if it is of another journal.
    pub fn open(path: &Path, journal: &Journal, is_known: IsKnown) -> Self {
        let (mut index, mut whole_bytes) = Self::read(path, journal, is_known).unwrap_or_default();
        if index.covered == 0 {
            whole_bytes = 0;
        }
        let cache = OpenOptions::new().create(true).write(true).truncate(false).open(path);
        // Windows cannot shorten a file that is open for appending.
        let cache = cache.and_then(|cache| cache.set_len(whole_bytes));
        index.cache = cache.and_then(|()| OpenOptions::new().append(true).open(path)).ok();
        index
    }

    fn read(path: &Path, journal: &Journal, is_known: IsKnown) -> Option<(Self, u64)> {
        let mut cache = BufReader::with_capacity(1 << 16, File::open(path).ok()?);
        let (mut index, mut whole_bytes, mut last) = (Self::default(), 0, None);
        let mut text = String::new();
        while (&mut cache).take(MOST_BYTES_A_ROW).read_line(&mut text).is_ok()
            && text.ends_with('\n')
            && let Ok((bytes, summary)) = serde_json::from_str::<Row>(&text)
            && summary.as_ref().is_none_or(is_known)
        {
            index.covered.checked_add(bytes)?;
            last = summary.as_ref().map(|game| (index.covered, game.id)).or(last);
            index.cover((bytes, summary));
            whole_bytes += text.len() as u64;
            text.clear();
        }
        let (offset, id) = last?;
        let fits = index.covered <= journal.bytes()
            && journal.holds(offset, Entry::opening(id).as_bytes());
        fits.then_some((index, whole_bytes))
    }

    /// Reads the lines that have been added to the journal, and reports any harm to them.
    pub fn catch_up(
        &mut self,
        journal: &Journal,
        is_known: IsKnown,
        mut report: impl FnMut(Notice),
    ) {
        let end = journal.bytes();
        if self.covered >= end {
            return;
        }
        let mut reader = journal.reader();
        let mut cache = self.cache.take().map(BufWriter::new);
        while self.covered < end
            && let Some(line) = reader.line(self.covered, |line| Entry::parse(line, is_known))
        {
            match line.parsed {
                Ok(_) if line.from_copy => report(Notice::Restored),
                Ok(_) | Err(Fault::Torn | Fault::Newer) => {}
                Err(Fault::Damaged) => report(Notice::Damaged),
            }
            let row = (line.bytes, line.parsed.ok().map(|entry| entry.summary));
            if let Some(file) = &mut cache {
                let written = write_row(file, &row);
                cache = cache.filter(|_| written.is_ok());
            }
            self.cover(row);
        }
        self.cache = cache.and_then(|cache| cache.into_inner().ok());
    }

    fn cover(&mut self, (bytes, summary): Row) {
        if let Some(summary) = summary {
            self.note(summary, Place::Offset(self.covered));
        }
        self.covered += bytes;
    }

    pub fn note(&mut self, mut summary: Summary, place: Place) {
        if let Some(shared) = self.categories.get(&summary.category) {
            summary.category = shared.clone();
        } else {
            self.categories.insert(summary.category.clone());
        }
        match self.by_id.entry(summary.id) {
            Slot::Vacant(slot) => {
                slot.insert(self.games.len());
                self.games.push((summary, place));
            }
            Slot::Occupied(slot) => {
                let known = &mut self.games[*slot.get()];
                if known.0 == summary || summary.improves_on(&known.0) {
                    *known = (summary, place);
                }
            }
        }
    }

    pub fn get(&self, id: GameId) -> Option<&(Summary, Place)> {
        self.by_id.get(&id).map(|&at| &self.games[at])
    }

    pub fn games(&self) -> &[(Summary, Place)] {
        &self.games
    }
}

fn write_row(cache: &mut impl Write, row: &Row) -> io::Result<()> {
    serde_json::to_writer(&mut *cache, row)?;
    cache.write_all(b"\n")
}
