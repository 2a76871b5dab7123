//! Finished games that are only being looked at. They are in no statistics, and are never stored.

use std::collections::VecDeque;

use parking_lot::Mutex;

use super::active_game::Snapshot;
use super::record::Record;
use super::rules::Rules;
use crate::history::GameId;

/// The one that was opened longest ago makes way.
const MOST: usize = 64;

pub struct OpenedGames<G: Rules>(Mutex<VecDeque<Record<G>>>);

impl<G: Rules> Default for OpenedGames<G> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<G: Rules> OpenedGames<G> {
    pub fn add(&self, record: Record<G>) {
        let mut records = self.0.lock();
        records.retain(|other| other.id != record.id);
        records.push_front(record);
        records.truncate(MOST);
    }

    pub fn has(&self, id: GameId) -> bool {
        self.0.lock().iter().any(|record| record.id == id)
    }

    pub(super) fn get(&self, id: GameId) -> Option<Snapshot<G>> {
        let record = self.0.lock().iter().find(|record| record.id == id)?.clone();
        Some(Snapshot { turn: 0, game: record.replay()?, record })
    }
}
