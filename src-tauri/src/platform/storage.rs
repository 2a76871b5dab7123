//! Storage on Tauri: its data folder, its store plugin and its runtime.

use std::io;
use std::sync::Arc;

use serde_json::Value;
use tauri::{AppHandle, Listener, Manager, Runtime};
use tauri_plugin_store::StoreExt;

use super::events::PageEvent;
use crate::error::StartError;
use crate::log::Log;
use crate::notices::Notices;
use crate::session::{Sessions, autosave};
use crate::storage::{Document, Folder, Storage, Store};

pub fn open_storage<R: Runtime>(app: &AppHandle<R>, log: &Log) -> Result<Storage, StartError> {
    let folder = Folder::open(app.path().app_data_dir()?)?;
    let sender = app.clone();
    let notices = Notices::new(log.clone(), move |list| PageEvent::Notices(list).send(&sender));
    let app = app.clone();
    let open_store = Box::new(move |file: &str, document| open_store(&app, file, document));
    Ok(Storage { folder, notices, open_store })
}

/// Starts the tasks that write every change to disk.
pub fn start_saving<R: Runtime>(app: &AppHandle<R>, sessions: &Arc<Sessions>) {
    let store = sessions.saves.profile.store();
    let changed = Arc::clone(store);
    // The plugin holds its lock while it sends this, so the listener may only wake the saver.
    app.listen("store://change", move |_| changed.wake_saver());
    tauri::async_runtime::spawn(Arc::clone(store).keep_saving());
    let app = app.clone();
    let on_waking = move || PageEvent::Slept(()).send(&app);
    tauri::async_runtime::spawn(autosave(Arc::clone(sessions), on_waking));
}

fn open_store<R: Runtime>(
    app: &AppHandle<R>,
    file: &str,
    document: Document,
) -> Result<Arc<dyn Store>, StartError> {
    let builder = app.store_builder(file).defaults(document.into_iter().collect());
    Ok(builder.create_new().disable_auto_save().build()?)
}

impl<R: Runtime> Store for tauri_plugin_store::Store<R> {
    fn get(&self, key: &str) -> Option<Value> {
        Self::get(self, key)
    }

    fn set(&self, key: &str, value: Value) {
        Self::set(self, key, value);
    }

    fn document(&self) -> Document {
        self.entries().into_iter().collect()
    }

    fn save(&self) -> io::Result<()> {
        Self::save(self).map_err(io::Error::other)
    }
}
