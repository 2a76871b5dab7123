//! What the player must be told about their saves.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::Serialize;
use ts_rs::TS;

use crate::log::Log;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(tag = "code")]
pub enum Notice {
    /// A save was damaged, and its last good copy took its place.
    #[serde(rename = "saveRestored")]
    Restored,
    /// A save was damaged, and there was no good copy.
    #[serde(rename = "saveDamaged")]
    Damaged,
    /// Something else deleted or replaced history's files, and games are missing from them.
    #[serde(rename = "historyReplaced")]
    Replaced,
    /// A save is from a newer version, so it is neither read nor written.
    #[serde(rename = "saveNewer")]
    Newer,
    /// The disk refuses writes. It is withdrawn when one succeeds.
    #[serde(rename = "saveFailing")]
    Failing,
}

/// The notices that are raised, each with the file it is about. Every change is sent to the page.
pub struct Notices {
    raised: Mutex<BTreeSet<(Notice, &'static str)>>,
    send: Box<dyn Fn(Vec<Notice>) + Send + Sync>,
    log: Log,
}

impl Notices {
    pub fn new(log: Log, send: impl Fn(Vec<Notice>) + Send + Sync + 'static) -> Arc<Self> {
        Arc::new(Self { raised: Mutex::default(), send: Box::new(send), log })
    }

    pub fn list(&self) -> Vec<Notice> {
        let mut notices: Vec<_> = self.raised.lock().iter().map(|&(notice, _)| notice).collect();
        notices.dedup();
        notices
    }

    pub fn raise(&self, notice: Notice, file: &'static str, cause: impl Display) {
        if self.raised.lock().insert((notice, file)) {
            self.log.record(file, cause);
            (self.send)(self.list());
        }
    }

    pub fn withdraw(&self, notice: Notice, file: &'static str) {
        if self.raised.lock().remove(&(notice, file)) {
            (self.send)(self.list());
        }
    }
}
