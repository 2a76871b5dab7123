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
use tauri::{AppHandle, Listener, Runtime};
use tauri_plugin_store::{Store, StoreExt};
use tokio::sync::Notify;

use super::folder::Folder;
use super::format::{Document, Format};
use super::recovery::{Recovered, recover};
use crate::error::StartError;
use crate::notices::{Notice, Notices};

/// How often a disk that refuses is tried again.
pub const RETRY_PERIOD: Duration = Duration::from_secs(2);

pub struct SafeStore {
    store: Arc<dyn PluginStore>,
    format: &'static Format,
    folder: Arc<Folder>,
    notices: Arc<Notices>,
    /// `None` where the files belong to a newer version and must be left alone.
    disk: Option<Mutex<Disk>>,
}

struct Disk {
    /// The last document known to be good.
    document: Document,
    unsaved: bool,
    suspect: Vec<String>,
}

impl SafeStore {
    pub fn open<R: Runtime>(
        app: &AppHandle<R>,
        folder: &Arc<Folder>,
        format: &'static Format,
        notices: &Arc<Notices>,
    ) -> Result<Arc<Self>, StartError> {
        let Recovered { document, notice, suspect, unsaved } = recover(folder, format);
        if let Some(notice) = notice {
            notices.raise(notice, format.name, format_args!("at start: {notice:?}"));
        }
        let store = (app.store_builder(format.staging_file()))
            .defaults(document.clone().into_iter().collect())
            .create_new()
            .disable_auto_save()
            .build()?;
        let disk = Mutex::new(Disk { document, unsaved, suspect });
        let this = Arc::new(Self {
            store,
            format,
            folder: Arc::clone(folder),
            notices: Arc::clone(notices),
            disk: (notice != Some(Notice::Newer)).then_some(disk),
        });

        let changed = Arc::new(Notify::new());
        tauri::async_runtime::spawn(Arc::clone(&this).keep_saving(Arc::clone(&changed)));
        // The plugin holds its lock while it sends this, so the listener may only wake the saver.
        app.listen("store://change", move |_| changed.notify_one());
        Ok(this)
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
        disk.unsaved |= document != disk.document;
        disk.document = document;
        if disk.unsaved {
            match self.write(&mut disk.suspect) {
                Ok(()) => {
                    disk.unsaved = false;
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

    async fn keep_saving(self: Arc<Self>, changed: Arc<Notify>) {
        loop {
            let this = Arc::clone(&self);
            if tokio::task::spawn_blocking(move || this.flush()).await.unwrap_or(false) {
                changed.notified().await;
            } else {
                let _ = tokio::time::timeout(RETRY_PERIOD, changed.notified()).await;
            }
        }
    }
}

/// The plugin's store without its runtime parameter, which would spread to every command.
trait PluginStore: Send + Sync {
    fn get(&self, key: &str) -> Option<Value>;
    fn set(&self, key: &str, value: Value);
    fn document(&self) -> Document;
    fn save(&self) -> io::Result<()>;
}

impl<R: Runtime> PluginStore for Store<R> {
    fn get(&self, key: &str) -> Option<Value> {
        Store::get(self, key)
    }

    fn set(&self, key: &str, value: Value) {
        Store::set(self, key, value);
    }

    fn document(&self) -> Document {
        self.entries().into_iter().collect()
    }

    fn save(&self) -> io::Result<()> {
        Store::save(self).map_err(io::Error::other)
    }
}
