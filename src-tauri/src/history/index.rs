//! Every game's summary and place, so that statistics read no record.

use std::collections::hash_map::Entry as Slot;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::category::Category;
use super::entry::Entry;
use super::summary::{GameId, Summary};
use crate::storage::Replica;

/// Where a line of history is.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Location {
    pub replica: Replica,
    pub offset: u64,
    /// What the line must still hash to.
    pub hash: u64,
}

#[derive(Clone)]
pub enum Place {
    Written(Location),
    Unwritten(Arc<Entry>),
}

#[derive(Default)]
pub struct Index {
    /// In the order in which they were first added.
    games: Vec<(Summary, Place)>,
    by_id: HashMap<GameId, usize>,
    /// One copy of each, which all its games share.
    categories: HashSet<Category>,
}

impl Index {
    /// Keeps the line with the most progress for each game.
    pub fn note(&mut self, mut summary: Summary, place: Place) {
        if let Some(shared) = self.categories.get(&summary.category) {
            summary.category = shared.clone();
        } else {
            self.categories.insert(summary.category.clone());
        }
        match self.by_id.entry(summary.id) {
            Slot::Vacant(slot) => {
                slot.insert(self.games.len());
                self.games.push((summary, place));
            }
            Slot::Occupied(slot) => {
                let known = &mut self.games[*slot.get()];
                let is_now_written = known.0 == summary && matches!(place, Place::Written(_));
                if is_now_written || summary.improves_on(&known.0) {
                    *known = (summary, place);
                }
            }
        }
    }

    pub fn get(&self, id: GameId) -> Option<&(Summary, Place)> {
        self.by_id.get(&id).map(|&at| &self.games[at])
    }

    /// Whether history holds neither this result of the game nor a later one.
    pub fn lacks(&self, game: &Summary) -> bool {
        self.get(game.id).is_none_or(|(known, _)| game.improves_on(known))
    }

    /// Whether this very entry is its game's line, and has yet to be written.
    pub fn awaits(&self, entry: &Arc<Entry>) -> bool {
        let place = self.get(entry.summary.id).map(|(_, place)| place);
        matches!(place, Some(Place::Unwritten(held)) if Arc::ptr_eq(held, entry))
    }

    pub fn games(&self) -> &[(Summary, Place)] {
        &self.games
    }
}
