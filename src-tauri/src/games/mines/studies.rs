//! What Records and the drills need of past games. It takes a game's whole record to find, so it is
//! kept until the app closes.

use std::collections::HashMap;
use std::sync::Arc;

use bonbomb_mines::{Action, MoveKind, Pattern, Setup, Step};
use parking_lot::Mutex;

use super::analysis::Judged;
use super::finished::Finished;
use super::records::MinesCategory;
use super::rules::Mines;
use crate::history::{GameId, History, Summary};
use crate::session::{Record, Session};

/// A larger board takes too long to review while the player waits for something else.
const MOST_CELLS: usize = 1_000;
const MOST_DRILLS_A_GAME: usize = 4;

pub struct Study {
    /// The time that each deduction took.
    pub times: Vec<(Pattern, u64)>,
    /// The positions where the player erred or stalled, each with an id of its own.
    pub drills: Vec<(GameId, Pattern, Setup)>,
}

impl Study {
    fn of(judged: &Judged) -> Self {
        let is_beyond_one_number = |&step: &usize| {
            judged.review.moves[step].pattern.is_some_and(|it| it.step() > Step::OneNumber)
        };
        let errors =
            [MoveKind::ProvenMine, MoveKind::NeedlessGuess].map(|kind| judged.steps_of(kind));
        let stalls = judged.hesitations().into_iter().filter(is_beyond_one_number);
        let drill = |step| {
            let (pattern, setup) = judged.drill_before(step)?;
            // Guesses in a row may all have passed over the same proof.
            let text = format!("drill {} {}", judged.game.record.id, serde_json::json!(setup));
            Some((GameId::derived_from(&text), pattern, setup))
        };
        let steps = errors.concat().into_iter().chain(stalls).take(MOST_DRILLS_A_GAME);
        Self {
            times: judged.deductions().map(|(step, it)| (it, judged.thought_ms[step])).collect(),
            drills: steps.filter_map(drill).collect(),
        }
    }
}

/// A game is named by its id and its number of actions, since an import may bring a later result.
type Key = (GameId, usize);

#[derive(Default)]
pub struct Studies {
    studies: Mutex<HashMap<Key, Option<Arc<Study>>>>,
    has_flags: Mutex<HashMap<Key, bool>>,
}

impl Studies {
    pub fn covers(game: &Summary) -> bool {
        let is_small = match game.category.parse() {
            Some(MinesCategory::Board { cols, rows, .. }) => {
                cols.saturating_mul(rows) <= MOST_CELLS
            }
            _ => game.daily.is_some(),
        };
        game.three_bv.is_some() && is_small
    }

    /// Nothing for a game that cannot be read.
    pub fn of(&self, session: &Session<Mines>, game: &Summary) -> Option<Arc<Study>> {
        let study = || {
            let judged = Finished::read(session, game.id).and_then(Judged::of).ok()?;
            Some(Arc::new(Study::of(&judged)))
        };
        self.studies.lock().entry((game.id, game.actions)).or_insert_with(study).clone()
    }

    /// A game that cannot be read counts as having them.
    pub fn has_flags(&self, history: &History, game: &Summary) -> bool {
        let read = || {
            let record: Record<Mines> =
                serde_json::from_str(history.finished(game.id).ok()?.record.get()).ok()?;
            let is_flag =
                |action| matches!(action, Action::Flag { .. } | Action::ChordOrFlag { .. });
            Some(record.actions.iter().any(|timed| is_flag(timed.action)))
        };
        *self
            .has_flags
            .lock()
            .entry((game.id, game.actions))
            .or_insert_with(|| read().unwrap_or(true))
    }
}
