//! The settings, which the page writes, and the bests, which Rust writes.

use std::sync::Arc;

use bonbomb_candy::Target;
use bonbomb_mines::Level;
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::Value;
use tauri::{AppHandle, Runtime};

use super::format::Document;
use super::{Folder, Format, LARGEST_NUMBER, SafeStore, Section};
use crate::error::StartError;
use crate::notices::Notices;

const SETTINGS: &str = "settings";
const BESTS: &str = "bests";

static PROFILE: Format = Format {
    name: "profile",
    version: 1,
    sections: &[
        Section { name: SETTINGS, accepts: is_setting },
        Section { name: BESTS, accepts: is_best },
    ],
};

fn is_setting(key: &str, value: &Value) -> bool {
    let one_of = |names: &[&str]| value.as_str().is_some_and(|name| names.contains(&name));
    let within = |least, most| value.as_u64().is_some_and(|n| (least..=most).contains(&n));
    match key {
        "music" | "effects" | "vibration" | "tapToChord" | "askBeforeAdvice" => value.is_boolean(),
        "volume" => within(0, 100),
        "holdMs" => within(200, 1_000),
        "speed" => one_of(&["relaxed", "normal", "fast"]),
        "theme" => one_of(&["system", "light", "dark"]),
        "language" => one_of(&["system", "en", "ja"]),
        "target" => Target::deserialize(value).is_ok(),
        "customBoard" => <(usize, usize, usize)>::deserialize(value)
            .is_ok_and(|(cols, rows, mines)| Level::new(cols, rows, mines).is_ok()),
        // A later release may add a setting without a new format version.
        _ => true,
    }
}

fn is_best(key: &str, value: &Value) -> bool {
    // An impossible best could never be beaten, and would hide every real one.
    let most = match key {
        _ if key.starts_with("candy.stars.") => 3,
        _ if key.starts_with("candy.") => 10_000_000,
        _ => LARGEST_NUMBER,
    };
    value.as_u64().is_some_and(|best| best <= most)
}

/// Something to hold a best in.
pub struct Contest {
    key: String,
}

impl Contest {
    pub fn new(key: impl Into<String>) -> Self {
        Self { key: key.into() }
    }

    /// Minesweeper's bests are times, and all others are scores or stars.
    fn beats(&self, result: u64, best: u64) -> bool {
        if self.key.starts_with("mines.") { result < best } else { result > best }
    }
}

pub struct Profile {
    store: Arc<SafeStore>,
    /// All bests share one value in the store, so offers go one at a time.
    offering: Mutex<()>,
}

impl Profile {
    pub fn open<R: Runtime>(
        app: &AppHandle<R>,
        folder: &Arc<Folder>,
        notices: &Arc<Notices>,
    ) -> Result<Self, StartError> {
        Ok(Self {
            store: SafeStore::open(app, folder, &PROFILE, notices)?,
            offering: Mutex::default(),
        })
    }

    pub fn best(&self, contest: &Contest) -> Option<u64> {
        let bests = self.store.section(BESTS);
        bests.get(&contest.key).filter(|best| is_best(&contest.key, best))?.as_u64()
    }

    /// Keeps `result` if it beats the best so far, and tells whether it did.
    pub fn offer(&self, contest: &Contest, result: u64) -> bool {
        let _offering = self.offering.lock();
        let beaten = self.best(contest).is_none_or(|best| contest.beats(result, best));
        if beaten {
            let mut bests = self.store.section(BESTS);
            bests.insert(contest.key.clone(), result.into());
            self.store.set_section(BESTS, bests);
        }
        beaten
    }

    /// The settings and the bests.
    pub fn export(&self) -> (Document, Document) {
        (self.store.section(SETTINGS), self.store.section(BESTS))
    }

    /// Takes the settings that have not been chosen here, and tells how many those were.
    pub fn adopt_settings(&self, mut others: Document) -> usize {
        let own = self.store.section(SETTINGS);
        others.retain(|key, value| !own.contains_key(key) && is_setting(key, value));
        let adopted = others.len();
        self.store.set_section(SETTINGS, own.into_iter().chain(others));
        adopted
    }

    /// Takes the bests that beat those here, and tells how many those were.
    pub fn adopt_bests(&self, others: &Document) -> usize {
        let possible = others.iter().filter(|(key, best)| is_best(key, best));
        let offers = possible.filter_map(|(key, best)| Some((Contest::new(key), best.as_u64()?)));
        offers.filter(|(contest, best)| self.offer(contest, *best)).count()
    }

    pub fn erase_bests(&self) {
        let _offering = self.offering.lock();
        self.store.set_section(BESTS, Document::new());
    }

    pub fn flush(&self) {
        self.store.flush();
    }
}
