//! The backup file: one JSON document, read and written a game at a time so that its size does not
//! matter. `docs/development/formats.md` describes it.

use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::Error;
use crate::history::Entry;

pub const MOST_BYTES: u64 = 1_000_000_000;
pub const TOO_LARGE: Error = Error::BackupTooLarge { most_bytes: MOST_BYTES };

pub const FORMAT: &str = "bonbomb-backup";
pub const VERSION: u64 = 1;

/// All but history. The entries are as the saves hold them, and each is checked by itself.
#[derive(Debug, Deserialize)]
pub struct Head {
    pub settings: Map<String, Value>,
    pub bests: Map<String, Value>,
    /// For each kind of game, those in progress by slot.
    pub games: Map<String, Value>,
}

/// A game of history. It has no summary, since an import trusts only what it replays.
#[derive(Serialize, Deserialize)]
pub struct PastGame<'a> {
    pub game: String,
    #[serde(borrow)]
    pub record: &'a RawValue,
}

pub fn write(
    to: &mut dyn Write,
    head: &Head,
    history: impl Iterator<Item = Entry>,
) -> Result<(), Error> {
    let mut room = MOST_BYTES;
    let mut put = |text: &str| {
        room = room.checked_sub(text.len() as u64).ok_or(TOO_LARGE)?;
        to.write_all(text.as_bytes()).map_err(Error::CannotWrite)
    };
    put(&format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\n"))?;
    let Head { settings, bests, games } = head;
    for (name, section) in [("settings", settings), ("bests", bests), ("games", games)] {
        put(&format!("\"{name}\":{},\n", json(section)))?;
    }
    put("\"history\":[")?;
    for (place, Entry { summary, record, .. }) in history.enumerate() {
        put(if place == 0 { "\n" } else { ",\n" })?;
        put(&json(&PastGame { game: summary.game, record: &record }))?;
    }
    put("\n]}\n")
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
