//! History's files, and the index that is kept true to them.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::cache::{Cache, Row};
use super::entry::{Entry, hash_of};
use super::index::{Index, Location, Place};
use super::rules::HistoryRules;
use super::scan::Scan;
use super::summary::{GameId, Summary};
use crate::notices::{Notice, Notices};
use crate::storage::{Journal, Replica, Stamp, Storage, remove_if_present};

pub const NAME: &str = "history";

pub struct HistoryFiles {
    pub journal: Journal,
    cache_path: PathBuf,
    notices: Arc<Notices>,
    rules: HistoryRules,
    pub index: Index,
    /// The journal as the index knows it. `None` until the index is first needed.
    stamp: Option<Stamp>,
    /// `None` while the cache is behind the index.
    cache: Option<Cache>,
    /// Games that history has held, each with its summary if that is known.
    lost: HashMap<GameId, Option<Summary>>,
    /// Lines that are damaged past recognition, where there was no index to say what they held.
    pub unnamed_losses: usize,
}

impl HistoryFiles {
    pub fn new(Storage { folder, notices, .. }: &Storage, rules: HistoryRules) -> Self {
        Self {
            journal: Journal::new(folder, NAME),
            cache_path: folder.join("history.index-1.jsonl"),
            notices: Arc::clone(notices),
            rules,
            index: Index::default(),
            stamp: None,
            cache: None,
            lost: HashMap::new(),
            unnamed_losses: 0,
        }
    }

    /// Brings the index in line with the files, if anything else has changed them.
    pub fn refresh(&mut self) {
        if self.stamp.is_none() {
            self.read_cache();
        }
        if self.stamp != Some(self.journal.stamp()) {
            self.scan();
        }
    }

    fn read_cache(&mut self) {
        let (mut index, mut lost, mut are_known) = (Index::default(), HashMap::new(), true);
        let read = Cache::read(&self.cache_path, |row| match row {
            Row::Line(location, summary, _) => {
                are_known &= (self.rules.is_known)(&summary);
                index.note(summary, Place::Written(location));
            }
            Row::Lost(id, summary) => drop(lost.insert(id, summary)),
            Row::Seal(..) => {}
        });
        if let Some((cache, stamp)) = read.filter(|_| are_known) {
            (self.index, self.lost) = (index, lost);
            (self.cache, self.stamp) = (Some(cache), Some(stamp));
        }
    }

    /// Rebuilds the index from the files, repairs each from the other, and reports what is gone.
    pub fn scan(&mut self) {
        let scan = Scan::of(&self.journal, self.replayed_lines(), self.rules);
        if scan.missing_from(Replica::Original).next().is_some() {
            self.notices.raise(Notice::Restored, NAME, "the file lacks lines of its copy");
        }
        let is_repaired = scan.repair(&self.journal).is_ok();

        let before = std::mem::take(&mut self.index);
        for line in &scan.lines {
            self.index.note(line.summary.clone(), Place::Written(line.location));
        }
        self.note_losses(&before, &scan);

        let stamp = self.journal.stamp();
        self.stamp = Some(stamp);
        // Games that a restore took away are no damage, and are reported only in this run.
        let lost = self.lost.iter().filter(|_| scan.found_damage());
        let lost = lost.map(|(&id, summary)| Row::Lost(id, summary.clone()));
        let lines = scan.lines.iter().map(|it| Row::line(it.location, &it.summary));
        // Without a new cache, the next start scans and tries the repair again.
        let create = || Cache::create(&self.cache_path, lines.chain(lost), stamp).ok();
        self.cache = is_repaired.then(create).flatten();
    }

    fn replayed_lines(&self) -> HashMap<u64, Summary> {
        let mut lines = HashMap::new();
        let read = Cache::read(&self.cache_path, |row| {
            if let Row::Line(location, summary, _) = row
                && (self.rules.is_known)(&summary)
            {
                lines.insert(location.hash, summary);
            }
        });
        if read.is_some() { lines } else { HashMap::new() }
    }

    fn note_losses(&mut self, before: &Index, scan: &Scan) {
        let lost_before = self.lost.len() + self.unnamed_losses;
        let is_written = |(_, place): &&(Summary, Place)| matches!(place, Place::Written(_));
        for (game, _) in before.games().iter().filter(is_written) {
            if self.index.lacks(game) {
                self.lost.insert(game.id, Some(game.clone()));
            }
        }
        for ids in &scan.damaged {
            if !ids.iter().any(|id| self.index.get(*id).is_some() || self.lost.contains_key(id)) {
                self.lost.insert(ids[0], None);
            }
        }
        if before.games().is_empty() && self.lost.is_empty() {
            self.unnamed_losses = scan.unnamed_losses();
        }
        if self.lost.len() + self.unnamed_losses > lost_before {
            let notice = if scan.found_damage() { Notice::Damaged } else { Notice::Replaced };
            self.notices.raise(notice, NAME, "games are missing from both files");
        }
    }

    pub fn is_lost(&self, id: GameId) -> bool {
        self.lost.contains_key(&id)
    }

    /// How many games history has held that it can no longer read.
    pub fn lost_games(&self) -> usize {
        let is_still_lost = |(id, summary): &(&GameId, &Option<Summary>)| match summary {
            Some(summary) => self.index.lacks(summary),
            None => self.index.get(**id).is_none(),
        };
        self.lost.iter().filter(is_still_lost).count() + self.unnamed_losses
    }

    /// Writes all of the entries or none.
    pub fn write(&mut self, entries: &[&Entry]) -> io::Result<()> {
        let mut text = Vec::new();
        let mut lines = Vec::new();
        for entry in entries {
            let line = entry.line();
            lines.push((text.len() as u64, hash_of(&line), &entry.summary));
            text.extend(line);
            text.push(b'\n');
        }
        let written = self.journal.append(&text);
        // Even a write that was taken back changes the files' times.
        let stamp = self.journal.stamp();
        self.stamp = Some(stamp);
        let start = written?;

        let mut rows = Vec::new();
        for (offset, hash, summary) in lines {
            let location = Location { replica: Replica::Original, offset: start + offset, hash };
            self.index.note(summary.clone(), Place::Written(location));
            rows.push(Row::line(location, summary));
        }
        self.cache = self.cache.take().and_then(|cache| cache.append(rows.into_iter(), stamp).ok());
        if !self.lost.is_empty() && self.lost_games() == 0 {
            self.forget_losses();
        }
        Ok(())
    }

    fn forget_losses(&mut self) {
        self.lost.clear();
        self.unnamed_losses = 0;
        self.notices.withdraw(Notice::Damaged, NAME);
        self.notices.withdraw(Notice::Replaced, NAME);
    }

    pub fn erase(&mut self) -> io::Result<()> {
        (self.index, self.stamp, self.cache) = (Index::default(), None, None);
        self.forget_losses();
        // The cache goes first, or it would take the missing games for a loss.
        remove_if_present(&self.cache_path)?;
        self.journal.erase()
    }
}
