//! One line of the history file.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use siphasher::sip::SipHasher13;

use super::summary::{GameId, Summary};
use crate::storage::is_default;

const VERSION: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    version: u64,
    pub summary: Summary,
    /// The deal and the actions, which only the game's own rules can read.
    pub record: Box<RawValue>,
    #[serde(default, skip_serializing_if = "is_default")]
    times_left: u32,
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
        Self { version: VERSION, times_left: summary.times_left, summary, record }
    }

    pub fn parse(line: &[u8]) -> Result<Self, Fault> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u64,
        }

        match serde_json::from_slice::<Self>(line) {
            Ok(mut entry) if entry.version == VERSION => {
                entry.summary.times_left = entry.times_left;
                Ok(entry)
            }
            Err(error) if error.is_eof() => Err(Fault::Torn),
            _ => match serde_json::from_slice(line) {
                Ok(Versioned { version }) if version > VERSION => Err(Fault::Newer),
                _ => Err(Fault::Damaged),
            },
        }
    }

    pub fn line(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("an entry is plain data")
    }
}

/// The same in every release, since the cache stores it.
pub fn hash_of(line: &[u8]) -> u64 {
    SipHasher13::new().hash(line)
}

/// The ids that can still be made out in a damaged line.
pub fn ids_in(line: &[u8]) -> Vec<GameId> {
    let text = String::from_utf8_lossy(line);
    let after_keys = text.split(r#""id":""#).skip(1);
    after_keys.filter_map(|rest| rest.split('"').next()?.parse().ok()).collect()
}
