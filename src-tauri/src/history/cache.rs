//! The index's file. It is only a cache, and is believed only for the journal that it was made of.
//!
//! Every write ends with a seal: the journal's stamp, and the checksum of all rows so far.

use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use crc32fast::Hasher;
use serde::{Deserialize, Serialize};

use super::index::Location;
use super::summary::{GameId, Summary};
use crate::storage::Stamp;

const MOST_BYTES_A_ROW: u64 = 1024;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Row {
    /// A line of the journal that has been replayed, with its summary's `times_left`.
    Line(Location, Summary, u32),
    /// A game that damage has taken, with its summary if that is known.
    Lost(GameId, Option<Summary>),
    Seal(Stamp, u32),
}

impl Row {
    pub fn line(location: Location, summary: &Summary) -> Self {
        Self::Line(location, summary.clone(), summary.times_left)
    }
}

pub struct Cache {
    path: PathBuf,
    checksum: Hasher,
}

impl Cache {
    /// Hands over each row. If the result is `None`, the file is not whole and they are worthless.
    pub fn read(path: &Path, mut each: impl FnMut(Row)) -> Option<(Self, Stamp)> {
        let mut file = BufReader::with_capacity(1 << 16, File::open(path).ok()?);
        let (mut checksum, mut sealed, mut text) = (Hasher::new(), None, String::new());
        while (&mut file).take(MOST_BYTES_A_ROW).read_line(&mut text).ok()? > 0 {
            match serde_json::from_str(text.strip_suffix('\n')?).ok()? {
                Row::Seal(stamp, sum) => {
                    sealed = (sum == checksum.clone().finalize()).then_some(stamp);
                }
                mut row => {
                    if let Row::Line(_, summary, times_left) = &mut row {
                        summary.times_left = *times_left;
                    }
                    sealed = None;
                    checksum.update(text.as_bytes());
                    each(row);
                }
            }
            text.clear();
        }
        Some((Self { path: path.into(), checksum }, sealed?))
    }

    pub fn create(path: &Path, rows: impl Iterator<Item = Row>, stamp: Stamp) -> io::Result<Self> {
        File::create(path)?;
        Self { path: path.into(), checksum: Hasher::new() }.append(rows, stamp)
    }

    /// Takes the cache, since after a failure nothing more may be added to it.
    pub fn append(mut self, rows: impl Iterator<Item = Row>, stamp: Stamp) -> io::Result<Self> {
        let mut text = Vec::new();
        for row in rows {
            write_row(&row, &mut text);
        }
        self.checksum.update(&text);
        write_row(&Row::Seal(stamp, self.checksum.clone().finalize()), &mut text);
        let mut file = OpenOptions::new().append(true).open(&self.path)?;
        let size = file.metadata()?.len();
        if let Err(cause) = file.write_all(&text) {
            // Windows cannot shorten a file that is open for appending.
            OpenOptions::new().write(true).open(&self.path)?.set_len(size)?;
            return Err(cause);
        }
        Ok(self)
    }
}

fn write_row(row: &Row, text: &mut Vec<u8>) {
    serde_json::to_writer(&mut *text, row).expect("a row is plain data");
    text.push(b'\n');
}
