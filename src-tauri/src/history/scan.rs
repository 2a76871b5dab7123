//! Reads both files of history from end to end, and gives each the lines that only the other has.

use std::collections::HashMap;
use std::io;

use super::entry::{Entry, Fault, hash_of, ids_in};
use super::index::Location;
use super::rules::HistoryRules;
use super::summary::{GameId, Summary};
use crate::storage::{Journal, Replica};

const BYTES_A_REPAIR: usize = 1 << 20;

pub struct Line {
    pub location: Location,
    pub summary: Summary,
    is_in: [bool; 2],
}

#[derive(Default)]
pub struct Scan {
    /// Each good line once, in the order of the files.
    pub lines: Vec<Line>,
    /// For each damaged line that still has any, the ids that can be made out in it.
    pub damaged: Vec<Vec<GameId>>,
    /// How many damaged lines have no id, in each file. A file that cannot be read counts as one.
    unnamed: [usize; 2],
    by_hash: HashMap<u64, usize>,
}

impl Scan {
    /// `replayed` has the summaries of lines that are known to be good, by hash. Any other line
    /// is replayed, which is far slower.
    pub fn of(journal: &Journal, mut replayed: HashMap<u64, Summary>, rules: HistoryRules) -> Self {
        let mut scan = Self::default();
        for replica in Replica::BOTH {
            let read = journal.lines(replica).and_then(|mut lines| {
                lines.try_for_each(|line| {
                    let (offset, text) = line?;
                    let location = Location { replica, offset, hash: hash_of(&text) };
                    scan.take_line(location, &text, &mut replayed, rules);
                    Ok(())
                })
            });
            scan.unnamed[replica as usize] += usize::from(read.is_err());
        }
        scan
    }

    fn take_line(
        &mut self,
        location: Location,
        text: &[u8],
        replayed: &mut HashMap<u64, Summary>,
        rules: HistoryRules,
    ) {
        let Location { replica, hash, .. } = location;
        if let Some(&at) = self.by_hash.get(&hash) {
            self.lines[at].is_in[replica as usize] = true;
            return;
        }
        match replayed.remove(&hash).map_or_else(|| check(text, rules), Ok) {
            Ok(summary) => {
                self.by_hash.insert(hash, self.lines.len());
                let is_in = Replica::BOTH.map(|it| it == replica);
                self.lines.push(Line { location, summary, is_in });
            }
            Err(Fault::Torn | Fault::Newer) => {}
            Err(Fault::Damaged) => match ids_in(text) {
                ids if ids.is_empty() => self.unnamed[replica as usize] += 1,
                ids => self.damaged.push(ids),
            },
        }
    }

    /// Whether any line is damaged, in either file.
    pub fn found_damage(&self) -> bool {
        !self.damaged.is_empty() || self.unnamed != [0, 0]
    }

    /// How many lines are damaged past recognition with no good file to stand in for them.
    pub fn unnamed_losses(&self) -> usize {
        let is_good = |replica| {
            self.unnamed[replica as usize] == 0
                && self.lines.iter().any(|line| line.is_in[replica as usize])
        };
        if Replica::BOTH.into_iter().any(is_good) {
            0
        } else {
            self.unnamed[0].max(self.unnamed[1])
        }
    }

    pub fn missing_from(&self, replica: Replica) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(move |line| !line.is_in[replica as usize])
    }

    pub fn repair(&self, journal: &Journal) -> io::Result<()> {
        let mut reader = journal.reader();
        for replica in Replica::BOTH {
            let mut missing = self.missing_from(replica).peekable();
            let mut text = Vec::new();
            while let Some(Line { location: from, .. }) = missing.next() {
                text.extend(reader.line(from.replica, from.offset).ok_or(io::ErrorKind::NotFound)?);
                text.push(b'\n');
                if text.len() >= BYTES_A_REPAIR || missing.peek().is_none() {
                    journal.append_to(replica, &text)?;
                    text.clear();
                }
            }
        }
        Ok(())
    }
}

fn check(text: &[u8], rules: HistoryRules) -> Result<Summary, Fault> {
    let entry = Entry::parse(text)?;
    if (rules.replays)(&entry) { Ok(entry.summary) } else { Err(Fault::Damaged) }
}
