//! Reads a save at start. The store plugin reads a damaged file as empty without a word, so
//! missing, damaged and newer are told apart here.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::folder::Folder;
use super::format::{Document, Format};
use crate::notices::Notice;

/// Far more than any real save. A larger file is damaged, and is not read to the end.
const MOST_BYTES: u64 = 32 * 1024 * 1024;

pub struct Recovered {
    pub document: Document,
    pub notice: Option<Notice>,
    /// Files that were not found whole. Whatever is there is set aside before it is replaced.
    pub suspect: Vec<String>,
    /// Whether the files must be written to make both hold `document`.
    pub unsaved: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Missing,
    Whole,
    Damaged,
    Newer,
}

pub fn recover(folder: &Folder, format: &Format) -> Recovered {
    let (copy_state, copy) = read(&folder.join(&format.copy_file()), format, format.empty());
    let (state, mut document) = read(&folder.join(&format.file()), format, copy.clone());
    if state == State::Damaged {
        format.complete(&mut document, &copy);
    }
    let notice = match (state, copy_state) {
        (State::Newer, _) | (_, State::Newer) => Some(Notice::Newer),
        (State::Whole, _) | (State::Missing, State::Missing) => None,
        (_, State::Whole) => Some(Notice::Restored),
        _ => Some(Notice::Damaged),
    };
    let suspect = [(format.file(), state), (format.copy_file(), copy_state)]
        .into_iter()
        .filter_map(|(name, state)| (state != State::Whole).then_some(name))
        .collect();
    let unsaved = notice.is_some() || copy_state == State::Damaged || document != copy;
    Recovered { document, notice, suspect, unsaved }
}

/// What a file holds, with `fallback` standing in for whatever cannot be used.
fn read(path: &Path, format: &Format, fallback: Document) -> (State, Document) {
    match parse(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            (State::Missing, fallback)
        }
        Err(_) => (State::Damaged, fallback),
        Ok(document) if format.is_newer(&document) => (State::Newer, fallback),
        Ok(mut document) => {
            let mended = format.mend(&mut document, &fallback);
            (if mended { State::Damaged } else { State::Whole }, document)
        }
    }
}

fn parse(path: &Path) -> io::Result<Document> {
    let mut text = String::new();
    File::open(path)?.take(MOST_BYTES).read_to_string(&mut text)?;
    // Windows editors add a byte-order mark to a file that a player has only looked at.
    Ok(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)
}
