//! The settings, which the page writes, and the bests, which Rust writes.

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;

use super::contest::Contest;
use super::format::{Document, Format, Section};
use super::safe_store::SafeStore;
use super::store::Storage;
use crate::error::StartError;

const SETTINGS: &str = "settings";
const BESTS: &str = "bests";

/// What a profile may hold.
#[derive(Clone, Copy)]
pub struct ProfileRules {
    pub is_setting: fn(key: &str, value: &Value) -> bool,
    /// The contest that a stored best belongs to.
    pub contest: fn(key: &str) -> Contest,
}

pub struct Profile {
    store: Arc<SafeStore>,
    rules: ProfileRules,
    /// All bests share one value in the store, so offers go one at a time.
    offering: Mutex<()>,
}

impl Profile {
    pub fn open(storage: &Storage, rules: ProfileRules) -> Result<Self, StartError> {
        let is_best = move |key: &str, best: &Value| (rules.contest)(key).read(best).is_some();
        let sections = vec![Section::new(SETTINGS, rules.is_setting), Section::new(BESTS, is_best)];
        let store = SafeStore::open(storage, Format { name: "profile", version: 1, sections })?;
        Ok(Self { store, rules, offering: Mutex::default() })
    }

    pub fn store(&self) -> &Arc<SafeStore> {
        &self.store
    }

    /// Whether a setting that is off at first has been switched on.
    pub fn is_on(&self, setting: &str) -> bool {
        self.store.section(SETTINGS).get(setting) == Some(&Value::Bool(true))
    }

    pub fn best(&self, contest: &Contest) -> Option<u64> {
        self.stored_best(contest).filter(|&best| Contest::counts(best))
    }

    pub fn stored_best(&self, contest: &Contest) -> Option<u64> {
        contest.read(self.store.section(BESTS).get(&contest.key)?)
    }

    /// Keeps `result` if it beats the best so far, and tells whether it did.
    pub fn offer(&self, contest: &Contest, result: u64) -> bool {
        let _offering = self.offering.lock();
        let beaten = Contest::counts(result)
            && self.best(contest).is_none_or(|best| contest.beats(result, best));
        if beaten {
            self.store_best(contest, result);
        }
        beaten
    }

    fn store_best(&self, contest: &Contest, best: u64) {
        let mut bests = self.store.section(BESTS);
        bests.insert(contest.key.clone(), best.into());
        self.store.set_section(BESTS, bests);
    }

    /// The settings and the bests.
    pub fn export(&self) -> (Document, Document) {
        (self.store.section(SETTINGS), self.store.section(BESTS))
    }

    /// Takes the settings that have not been chosen here, and tells how many those were.
    pub fn adopt_settings(&self, mut others: Document) -> usize {
        let own = self.store.section(SETTINGS);
        others.retain(|key, value| !own.contains_key(key) && (self.rules.is_setting)(key, value));
        let adopted = others.len();
        self.store.set_section(SETTINGS, own.into_iter().chain(others));
        adopted
    }

    /// Takes the bests that beat those here, and tells how many those were.
    pub fn adopt_bests(&self, others: &Document) -> usize {
        let mut adopted = 0;
        for (key, best) in others {
            let contest = (self.rules.contest)(key);
            if let Some(best) = contest.read(best) {
                let is_better = self.offer(&contest, best);
                adopted += usize::from(is_better);
                // A zero marks a best that has to be looked up in history.
                let _offering = self.offering.lock();
                if self.stored_best(&contest).is_none() {
                    self.store_best(&contest, best);
                }
            }
        }
        adopted
    }

    pub fn erase_bests(&self) {
        let _offering = self.offering.lock();
        self.store.set_section(BESTS, Document::new());
    }
}
