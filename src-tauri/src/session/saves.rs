use std::sync::Arc;

use tokio::sync::Notify;

use crate::error::StartError;
use crate::history::{History, HistoryRules};
use crate::notices::Notices;
use crate::storage::{Folder, OldGames, Profile, ProfileRules, Section, Storage};

/// Everything that is stored, apart from each session's own games. All sessions share it.
pub struct Saves {
    pub folder: Arc<Folder>,
    pub notices: Arc<Notices>,
    pub profile: Profile,
    pub history: History,
    pub old_games: OldGames,
    /// Wakes the autosave.
    pub changed: Notify,
}

impl Saves {
    pub fn open(
        storage: &Storage,
        profile: ProfileRules,
        old_sections: Vec<Section>,
        history: HistoryRules,
    ) -> Result<Arc<Self>, StartError> {
        Ok(Arc::new(Self {
            folder: Arc::clone(&storage.folder),
            notices: Arc::clone(&storage.notices),
            profile: Profile::open(storage, profile)?,
            history: History::new(storage, history),
            old_games: OldGames::read(storage, old_sections),
            changed: Notify::new(),
        }))
    }
}
