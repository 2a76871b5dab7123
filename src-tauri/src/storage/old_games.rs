//! `games.json`, in which version 1 of the saves held every kept game. It is read at start, and
//! removed once each of its games has a file of its own.

use std::io;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;

use super::folder::{Folder, remove_if_present};
use super::format::{Document, Format, Section};
use super::recovery::{Recovered, recover};
use super::store::Storage;
use crate::notices::Notice;

pub struct OldGames {
    folder: Arc<Folder>,
    format: Format,
    /// `None` if there is nothing to remove.
    found: Mutex<Option<Recovered>>,
}

impl OldGames {
    pub fn read(Storage { folder, notices, .. }: &Storage, sections: Vec<Section>) -> Self {
        let format = Format { name: "games", version: 1, sections };
        let found = recover(folder, &format);
        if let Some(notice) = found.notice {
            notices.raise(notice, format.name, format_args!("at start: {notice:?}"));
        }
        let exists = [format.file(), format.copy_file()].iter().any(|it| folder.join(it).exists());
        let is_ours = exists && found.notice != Some(Notice::Newer);
        Self { folder: Arc::clone(folder), format, found: Mutex::new(is_ours.then_some(found)) }
    }

    /// One kind of game's entries, by slot.
    pub fn section(&self, name: &str) -> Document {
        match self.found.lock().as_ref().and_then(|found| found.document.get(name)) {
            Some(Value::Object(entries)) => entries.clone(),
            _ => Document::new(),
        }
    }

    pub fn remove(&self) -> io::Result<()> {
        let mut found = self.found.lock();
        let Some(Recovered { suspect, .. }) = &*found else { return Ok(()) };
        // The copy goes first: left alone, it would be taken for a sign of damage.
        for file in [self.format.staging_file(), self.format.copy_file(), self.format.file()] {
            if suspect.contains(&file) {
                self.folder.set_aside(&file)?;
            }
            remove_if_present(&self.folder.join(&file))?;
        }
        self.folder.sync()?;
        *found = None;
        Ok(())
    }
}
