//! One line of the history file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::summary::{GameId, IsKnown, Summary};

const VERSION: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Entry {
    version: u64,
    pub summary: Summary,
    /// The deal and the actions, which only the game's own rules can read.
    pub record: Box<RawValue>,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    /// Cut off by a kill or a full disk. Its game was then still among the games in progress.
    Torn,
    Newer,
    Damaged,
}

impl Entry {
    pub fn new(summary: Summary, record: &impl Serialize) -> Self {
        let record = serde_json::value::to_raw_value(record).expect("a record is plain data");
        Self { version: VERSION, summary, record }
    }

    pub fn parse(line: &[u8], is_known: IsKnown) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }

        let line = line.trim_ascii_end();
        match serde_json::from_slice::<Self>(line) {
            Ok(entry) if entry.version == VERSION && is_known(&entry.summary) => Ok(entry),
            Err(error) if error.is_eof() => Err(Fault::Torn),
            _ => match serde_json::from_slice(line) {
                Ok(Versioned { version }) if version > VERSION => Err(Fault::Newer),
                _ => Err(Fault::Damaged),
            },
        }
    }

    pub fn write_line(&self, lines: &mut Vec<u8>) {
        serde_json::to_writer(&mut *lines, self).expect("an entry is plain data");
        lines.push(b'\n');
    }

    /// How the line of a game begins.
    pub fn opening(id: GameId) -> String {
        format!(r#"{{"version":{VERSION},"summary":{{"id":{}"#, serde_json::json!(id))
    }
}
