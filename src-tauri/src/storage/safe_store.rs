//! A store of the store plugin, made crash-safe.
//!
//! The plugin overwrites its file in place, so a kill in mid-save loses it. Here it knows only a
//! staging file, which one saver syncs and renames over the real file and then over its copy.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use tokio::sync::Notify;

use super::folder::Folder;
use super::format::{Document, Format};
use super::recovery::{Recovered, recover};
use super::store::{Storage, Store};
use crate::error::StartError;
use crate::notices::{Notice, Notices};

/// How often a disk that refuses is tried again.
pub const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub struct SafeStore {
    store: Arc<dyn Store>,
    format: Format,
    folder: Arc<Folder>,
    notices: Arc<Notices>,
    /// `None` where the files belong to a newer version and must be left alone.
    disk: Option<Mutex<Disk>>,
    changed: Notify,
}

struct Disk {
    /// The last document known to be good.
    document: Document,
    unsaved: bool,
    /// Whether the file has been read or written.
    exists: bool,
    suspect: Vec<String>,
}

impl SafeStore {
    pub fn open(storage: &Storage, format: Format) -> Result<Arc<Self>, StartError> {
        let Storage { folder, notices, open_store } = storage;
        let Recovered { document, notice, suspect, unsaved } = recover(folder, &format);
        if let Some(notice) = notice {
            notices.raise(notice, format.name, format_args!("at start: {notice:?}"));
        }
        let store = open_store(&format.staging_file(), document.clone())?;
        let exists = folder.join(&format.file()).exists();
        let disk = Mutex::new(Disk { document, unsaved, exists, suspect });
        Ok(Arc::new(Self {
            store,
            format,
            folder: Arc::clone(folder),
            notices: Arc::clone(notices),
            disk: (notice != Some(Notice::Newer)).then_some(disk),
            changed: Notify::new(),
        }))
    }

    pub fn section(&self, name: &str) -> Document {
        match self.store.get(name) {
            Some(Value::Object(entries)) => entries,
            _ => Document::new(),
        }
    }

    pub fn set_section<K: Into<String>>(
        &self,
        name: &str,
        entries: impl IntoIterator<Item = (K, impl Serialize)>,
    ) {
        let entries =
            entries.into_iter().map(|(key, entry)| (key.into(), serde_json::json!(entry)));
        let section = Value::Object(entries.collect());
        if self.store.get(name).as_ref() != Some(&section) {
            self.store.set(name, section);
        }
    }

    /// Blocks until what the store holds is on disk. If the disk refuses, raises a notice and
    /// returns `false`; the saver then keeps trying.
    pub fn flush(&self) -> bool {
        let Some(mut disk) = self.disk.as_ref().map(Mutex::lock) else {
            return true;
        };
        let document = self.mended(&disk.document);
        let was_deleted = disk.exists && !self.folder.join(&self.format.file()).exists();
        disk.unsaved |= was_deleted || document != disk.document;
        disk.document = document;
        if disk.unsaved {
            match self.write(&mut disk.suspect) {
                Ok(()) => {
                    disk.unsaved = false;
                    disk.exists = true;
                    self.notices.withdraw(Notice::Failing, self.format.name);
                }
                Err(cause) => self.notices.raise(Notice::Failing, self.format.name, cause),
            }
        }
        !disk.unsaved
    }

    /// The page can set any value. One that would not open next time is taken back here.
    fn mended(&self, good: &Document) -> Document {
        let held = self.store.document();
        let mut document = held.clone();
        if self.format.mend(&mut document, good) {
            for (key, value) in document.iter().filter(|&(key, value)| held.get(key) != Some(value))
            {
                self.store.set(key, value.clone());
            }
        }
        document
    }

    fn write(&self, suspect: &mut Vec<String>) -> io::Result<()> {
        self.folder.claim()?;
        for file in [self.format.file(), self.format.copy_file()] {
            self.store.save()?;
            if suspect.contains(&file) {
                self.folder.set_aside(&file)?;
                suspect.retain(|other| *other != file);
            }
            self.folder.replace(&self.format.staging_file(), &file)?;
        }
        Ok(())
    }

    /// Call it after any change to the store, which the page can make too.
    pub fn wake_saver(&self) {
        self.changed.notify_one();
    }

    /// The saver, which never returns.
    pub async fn keep_saving(self: Arc<Self>) {
        loop {
            let this = Arc::clone(&self);
            let is_saved = tokio::task::spawn_blocking(move || this.flush()).await.unwrap_or(false);
            if is_saved {
                self.changed.notified().await;
            } else {
                let _ = tokio::time::timeout(RETRY_PERIOD, self.changed.notified()).await;
            }
        }
    }
}
