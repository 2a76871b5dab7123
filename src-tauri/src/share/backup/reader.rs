//! Reads a backup a game at a time, and never more of any one part than a real backup could hold.

use std::cell::Cell;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};

use serde::Deserializer;
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::error::Category;
use serde_json::value::RawValue;
use utf8_zero::{BufReadDecoder, BufReadDecoderError};

use super::format::{FORMAT, Head, MOST_BYTES, PastGame, TOO_LARGE, VERSION};
use crate::error::Error;
use crate::session::MOST_ACTIONS;

/// The bound on the settings, the bests, the games in progress, and each game of history.
const MOST_BYTES_A_PART: usize = 8 * 1024 * 1024;
const GAME_TOO_LONG: Error = Error::BackupGameTooLong { most_actions: MOST_ACTIONS };

/// Reads the whole file and acts on none of it, so that a bad one changes nothing.
pub fn check(file: impl Read) -> Result<Head, Error> {
    let parts = read(file, None)?;
    let listed = parts.iter().map(|(name, part)| format!("\"{name}\":{part}"));
    let head = format!("{{{}}}", Vec::from_iter(listed).join(","));
    serde_json::from_str(&head).map_err(|cause| Error::NotBackup(cause.to_string()))
}

/// Hands over each game of history, or `None` for one that is damaged.
pub fn read_history(file: impl Read, mut each: impl FnMut(Option<PastGame>)) -> Result<(), Error> {
    read(file, Some(&mut each)).map(drop)
}

/// Names the cause, if a file was refused because it is not UTF-8.
pub fn name_encoding(error: Error, open: impl FnOnce() -> Result<File, Error>) -> Error {
    let (Error::NotBackup(_), Ok(file)) = (&error, open()) else { return error };
    let mut text = BufReadDecoder::new(BufReader::new(file.take(MOST_BYTES)));
    loop {
        match text.next_strict() {
            Some(Ok(_)) => {}
            Some(Err(BufReadDecoderError::InvalidByteSequence(_))) => return Error::BackupNotUtf8,
            _ => return error,
        }
    }
}

type EachGame<'a> = &'a mut dyn FnMut(Option<PastGame>);
/// Left as text until the file is known to be a backup, since a parsed value is many times larger.
type Parts = Vec<(String, Box<RawValue>)>;

fn read(file: impl Read, each: Option<EachGame>) -> Result<Parts, Error> {
    let mut file = BufReader::with_capacity(1 << 16, file.take(MOST_BYTES + 1));
    skip_byte_order_mark(&mut file).map_err(Error::CannotRead)?;
    let (mut seen, room) = (Seen::default(), Cell::new(MOST_BYTES_A_PART));
    let mut parser =
        serde_json::Deserializer::from_reader(Bounded { file: &mut file, room: &room });
    let top = Top { seen: &mut seen, room: &room, each };
    let parsed = parser.deserialize_map(top).and_then(|()| parser.end());
    match parsed {
        _ if file.get_ref().limit() == 0 => Err(TOO_LARGE),
        _ if seen.is_newer() => Err(Error::NewerVersion),
        Err(_) if room.get() == 0 && seen.is_ours && seen.is_in_games => Err(GAME_TOO_LONG),
        Err(_) if room.get() == 0 => Err(Error::NotBackup("a part of it is far too large".into())),
        Err(cause) => Err(match cause.classify() {
            Category::Io => Error::CannotRead(cause.into()),
            Category::Eof if seen.is_ours => Error::BackupCutShort,
            _ => Error::NotBackup(cause.to_string()),
        }),
        Ok(()) if !seen.is_ours => Err(Error::NotBackup("it does not say that it is one".into())),
        Ok(()) if seen.version != Some(VERSION) || !seen.has_history => {
            Err(Error::NotBackup("its version or its history is missing".into()))
        }
        Ok(()) => Ok(seen.parts),
    }
}

/// A file that seems to end when there is no `room` left. Each part of a backup gets new room.
struct Bounded<'a, R> {
    file: R,
    room: &'a Cell<usize>,
}

impl<R: Read> Read for Bounded<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let wanted = buffer.len().min(self.room.get());
        let bytes = self.file.read(&mut buffer[..wanted])?;
        self.room.set(self.room.get() - bytes);
        Ok(bytes)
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
    parts: Parts,
    /// Whether the part being read is history or the games in progress.
    is_in_games: bool,
    has_history: bool,
}

impl Seen {
    fn is_newer(&self) -> bool {
        self.is_ours && self.version > Some(VERSION)
    }
}

struct Top<'a, 'b> {
    seen: &'a mut Seen,
    room: &'a Cell<usize>,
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
            self.room.set(MOST_BYTES_A_PART);
            self.seen.is_in_games = key == "games" || key == "history";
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
                    self.seen.parts.retain(|(name, _)| *name != key);
                    self.seen.parts.push((key, map.next_value()?));
                }
                "history" => {
                    map.next_value_seed(Games { room: self.room, each: self.each.take() })?;
                    self.seen.has_history = true;
                }
                _ => drop(map.next_value::<IgnoredAny>()?),
            }
        }
        Ok(())
    }
}

struct Games<'a, 'b> {
    room: &'a Cell<usize>,
    each: Option<EachGame<'b>>,
}

impl<'de> DeserializeSeed<'de> for Games<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Games<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut games: A) -> Result<(), A::Error> {
        // Both passes read alike, so that the second cannot fail halfway where the first did not.
        while let Some(game) = games.next_element::<Box<RawValue>>()? {
            // Each action has one `@`, before its time.
            if game.get().matches('@').count() > MOST_ACTIONS {
                self.room.set(0);
                return Err(de::Error::custom("a game is too long"));
            }
            self.room.set(MOST_BYTES_A_PART);
            if let Some(each) = &mut self.each {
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
