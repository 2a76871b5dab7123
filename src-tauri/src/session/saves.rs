use std::sync::Arc;

use tokio::sync::Notify;

use crate::error::StartError;
use crate::history::{History, IsKnown};
use crate::storage::{Format, Profile, ProfileRules, SafeStore, Section, Storage};

/// Everything that is stored. All sessions share it.
pub struct Saves {
    pub profile: Profile,
    /// The kept games: a section for each kind of game, and in it an entry for each slot.
    pub games: Arc<SafeStore>,
    pub history: History,
    /// Wakes the autosave.
    pub changed: Notify,
}

impl Saves {
    pub fn open(
        storage: &Storage,
        profile: ProfileRules,
        sections: Vec<Section>,
        is_known: IsKnown,
    ) -> Result<Arc<Self>, StartError> {
        Ok(Arc::new(Self {
            profile: Profile::open(storage, profile)?,
            games: SafeStore::open(storage, Format { name: "games", version: 1, sections })?,
            history: History::new(storage, is_known),
            changed: Notify::new(),
        }))
    }

    pub fn stores(&self) -> [&Arc<SafeStore>; 2] {
        [&self.games, self.profile.store()]
    }
}
