//! The backup file: one JSON document, read and written a game at a time so that its size does not
//! matter. `docs/development/formats.md` describes it.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};

use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::error::Error;
use crate::history::Entry;

pub const MOST_BYTES: u64 = 1_000_000_000;
pub const TOO_LARGE: Error = Error::BackupTooLarge { most_bytes: MOST_BYTES };

const FORMAT: &str = "bonbomb-backup";
const VERSION: u64 = 1;

/// All but history. The entries are as the saves hold them, and each is checked by itself.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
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

/// Tells how many games of history were written.
pub fn write(
    to: &mut dyn Write,
    head: &Head,
    history: impl Iterator<Item = Entry>,
) -> Result<usize, Error> {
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
    let mut written = 0;
    for Entry { summary, record, .. } in history {
        put(if written == 0 { "\n" } else { ",\n" })?;
        put(&json(&PastGame { game: summary.game, record: &record }))?;
        written += 1;
    }
    put("\n]}\n")?;
    Ok(written)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}

/// Reads the whole file and acts on none of it, so that a bad one changes nothing.
pub fn check(file: impl Read) -> Result<Head, Error> {
    read(file, None)
}

/// Hands over each game of a file that has passed [`check`], or `None` for one that is damaged.
pub fn read_history(file: impl Read, mut each: impl FnMut(Option<PastGame>)) -> Result<(), Error> {
    read(file, Some(&mut each)).map(drop)
}

type EachGame<'a> = &'a mut dyn FnMut(Option<PastGame>);

fn read(file: impl Read, each: Option<EachGame>) -> Result<Head, Error> {
    let mut file = BufReader::with_capacity(1 << 16, file.take(MOST_BYTES + 1));
    skip_byte_order_mark(&mut file).map_err(Error::CannotRead)?;
    let mut seen = Seen::default();
    let mut parser = serde_json::Deserializer::from_reader(&mut file);
    let parsed = parser.deserialize_map(Top { seen: &mut seen, each }).and_then(|()| parser.end());
    match parsed {
        _ if file.get_ref().limit() == 0 => Err(TOO_LARGE),
        _ if seen.is_newer() => Err(Error::NewerVersion),
        Err(cause) => Err(match cause.classify() {
            Category::Io => Error::CannotRead(cause.into()),
            Category::Eof if seen.is_ours => Error::BackupCutShort,
            _ => Error::NotBackup(cause.to_string()),
        }),
        Ok(()) if !seen.is_ours => Err(Error::NotBackup("it does not say that it is one".into())),
        Ok(()) if seen.version != Some(VERSION) || !seen.has_history => {
            Err(Error::NotBackup("its version or its history is missing".into()))
        }
        Ok(()) => serde_json::from_value(seen.sections.into())
            .map_err(|cause| Error::NotBackup(cause.to_string())),
    }
}

fn skip_byte_order_mark(file: &mut impl BufRead) -> io::Result<()> {
    const MARK: &[u8] = "\u{feff}".as_bytes();
    if file.fill_buf()?.starts_with(MARK) {
        file.consume(MARK.len());
    }
    Ok(())
}

/// What has been read so far. A formatter may have put the keys in any order.
#[derive(Default)]
struct Seen {
    is_ours: bool,
    version: Option<u64>,
    sections: Map<String, Value>,
    has_history: bool,
}

impl Seen {
    fn is_newer(&self) -> bool {
        self.is_ours && self.version > Some(VERSION)
    }
}

struct Top<'a, 'b> {
    seen: &'a mut Seen,
    each: Option<EachGame<'b>>,
}

impl<'de> Visitor<'de> for Top<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a backup")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<(), A::Error> {
        while !self.seen.is_newer()
            && let Some(key) = map.next_key::<String>()?
        {
            match key.as_str() {
                "format" => {
                    let format: String = map.next_value()?;
                    if format != FORMAT {
                        return Err(de::Error::custom("it is of another format"));
                    }
                    self.seen.is_ours = true;
                }
                "version" => self.seen.version = Some(map.next_value()?),
                "settings" | "bests" | "games" => {
                    self.seen.sections.insert(key, map.next_value()?);
                }
                "history" => {
                    map.next_value_seed(Games(self.each.take()))?;
                    self.seen.has_history = true;
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

struct Games<'a>(Option<EachGame<'a>>);

impl<'de> DeserializeSeed<'de> for Games<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Games<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut games: A) -> Result<(), A::Error> {
        // Both passes read alike, so that the second cannot fail halfway where the first did not.
        while let Some(game) = games.next_element::<Box<RawValue>>()? {
            if let Some(each) = &mut self.0 {
                each(serde_json::from_str(game.get()).ok());
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::error::ErrorCode;
    use crate::testing::seeded;

    const BACKUP: &[u8] = include_bytes!("../../../../tests/fixtures/version-1/backup.json");

    #[test]
    fn a_backup_cut_anywhere_after_its_name_is_cut_short() {
        let named = BACKUP.iter().position(|&byte| byte == b',').unwrap();
        for end in (named..BACKUP.trim_ascii_end().len()).step_by(7) {
            assert_eq!(
                check(&BACKUP[..end]).unwrap_err().code(),
                ErrorCode::BackupCutShort,
                "{end}"
            );
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn damage_that_passes_the_check_never_fails_the_import(
            damage in prop::collection::vec(any::<(Index, u8)>(), 1..4),
        ) {
            let mut file = BACKUP.to_vec();
            for (at, byte) in damage {
                *at.get_mut(&mut file) = byte;
            }
            if check(&file[..]).is_ok() {
                read_history(&file[..], |_| {})?;
            }
        }
    }
}
