use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::category::Category;
use super::summary::Summary;
use crate::storage::is_default;

/// Games that can be compared with each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Group {
    pub game: String,
    pub category: Category,
    /// Played with advice, or on a deal that could have been known.
    pub assisted: bool,
    /// Played in another program.
    #[serde(skip_serializing_if = "is_default")]
    pub imported: bool,
}

impl Group {
    pub fn holds(&self, game: &Summary) -> bool {
        self.imported == game.is_imported() && self.charts(game)
    }

    /// A group's charts and averages also draw on the imported games of its category.
    pub fn charts(&self, game: &Summary) -> bool {
        self.game == game.game
            && (game.is_imported() || !self.imported)
            && self.assisted == game.had_help()
            && self.category.includes(&game.category)
    }

    /// A game of a level is in that level's group, and in the group of all levels.
    fn all_holding(game: &Summary) -> impl Iterator<Item = Self> {
        let categories = game.category.all_levels().into_iter().chain([game.category.clone()]);
        let (assisted, imported) = (game.had_help(), game.is_imported());
        categories.map(move |category| Self {
            game: game.game.clone(),
            category,
            assisted,
            imported,
        })
    }
}

#[derive(Serialize, TS)]
pub struct GroupCount {
    #[serde(rename = "shelf")]
    #[ts(type = "RecordGroup")]
    group: Group,
    played: usize,
}

impl GroupCount {
    pub fn category(&self) -> &Category {
        &self.group.category
    }

    /// The groups that hold a game, the one last played first.
    pub fn all(games: &[&Summary]) -> Vec<Self> {
        let (mut counts, mut places) = (Vec::new(), HashMap::new());
        for group in games.iter().rev().flat_map(|game| Group::all_holding(game)) {
            let place = *places.entry(group.clone()).or_insert(counts.len());
            if place == counts.len() {
                counts.push(Self { group, played: 0 });
            }
            counts[place].played += 1;
        }
        counts
    }
}
