//! What the crate's tests share.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::history::HistoryRules;
use crate::log::Log;
use crate::notices::Notices;
use crate::storage::{
    Contest, Document, Folder, LARGEST_NUMBER, Order, ProfileRules, Storage, Store,
};

/// Takes any setting, and treats any best as a score.
pub const ANY_PROFILE: ProfileRules = ProfileRules { is_setting: |_, _| true, contest };

pub const ANY_HISTORY: HistoryRules = HistoryRules { is_known: |_| true, replays: |_| true };

pub fn contest(key: &str) -> Contest {
    Contest { key: key.into(), order: Order::HigherIsBetter, limit: LARGEST_NUMBER }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Real files in `folder`, with no Tauri. Nothing is written until it is flushed.
pub fn storage_in(folder: &Path) -> Storage {
    let path = folder.to_owned();
    Storage {
        folder: Folder::open(path.clone()).unwrap(),
        notices: Notices::new(Log::in_folder(folder), drop),
        open_store: Box::new(move |file, document| {
            Ok(Arc::new(FileStore { path: path.join(file), document: Mutex::new(document) }))
        }),
    }
}

struct FileStore {
    path: PathBuf,
    document: Mutex<Document>,
}

impl Store for FileStore {
    fn get(&self, key: &str) -> Option<Value> {
        self.document.lock().get(key).cloned()
    }

    fn set(&self, key: &str, value: Value) {
        self.document.lock().insert(key.into(), value);
    }

    fn document(&self) -> Document {
        self.document.lock().clone()
    }

    fn save(&self) -> io::Result<()> {
        fs::write(&self.path, serde_json::to_vec(&self.document())?)
    }
}
