//! How well each pattern is known, from the drills in history.

use bonbomb_dice::Dice;
use bonbomb_mines::{Pattern, Step};
use serde::Serialize;
use ts_rs::TS;

use crate::games::mines::records::MinesCategory;
use crate::history::{Category, Origin, Summary};

/// Only the latest drills count, so that the figures follow a player who improves.
const RECENT: usize = 20;

/// A mixed drill takes a pattern's time to be within these bounds, and that of an untried one to be
/// their middle.
const QUICK_MS: u64 = 2_000;
const SLOW_MS: u64 = 12_000;
/// How many times as often a pattern comes if it is always missed as if it never is.
const MISSED_FACTOR: usize = 4;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct DrillStats {
    id: Pattern,
    step: Step,
    /// All that were ever answered.
    drills: usize,
    /// How many of them the other figures cover.
    recent: usize,
    /// Answered without a hint.
    right: usize,
    /// Of the right answers.
    median_ms: Option<u64>,
}

impl DrillStats {
    /// `games` are in the order of play.
    pub fn all(games: &[&Summary]) -> Vec<Self> {
        Pattern::ALL.into_iter().map(|pattern| Self::of(pattern, games)).collect()
    }

    fn of(pattern: Pattern, games: &[&Summary]) -> Self {
        let category = Category::new(MinesCategory::Drill(pattern));
        let is_first_try =
            |game: &&&Summary| game.category == category && game.origin != Origin::Retry;
        let drills: Vec<_> = games.iter().filter(is_first_try).collect();
        let recent = &drills[drills.len().saturating_sub(RECENT)..];
        let right = recent.iter().filter(|drill| drill.is_won() && !drill.assisted);
        let mut times: Vec<_> = right.map(|drill| drill.elapsed_ms).collect();
        times.sort_unstable();
        Self {
            id: pattern,
            step: pattern.step(),
            drills: drills.len(),
            recent: recent.len(),
            right: times.len(),
            median_ms: times.get(times.len() / 2).copied(),
        }
    }

    /// Any pattern may come, and the slow and the missed come more often.
    pub fn choose(all: &[Self], dice: &mut Dice) -> Pattern {
        let mut roll = dice.below(all.iter().map(Self::weight).sum());
        for stats in all {
            match roll.checked_sub(stats.weight()) {
                Some(rest) => roll = rest,
                None => return stats.id,
            }
        }
        unreachable!("the roll is below the sum of the weights")
    }

    fn weight(&self) -> usize {
        let ms =
            self.median_ms.map_or(QUICK_MS.midpoint(SLOW_MS), |ms| ms.clamp(QUICK_MS, SLOW_MS));
        let missed = self.recent - self.right;
        ms as usize + ms as usize * (MISSED_FACTOR - 1) * missed / self.recent.max(1)
    }
}

#[cfg(test)]
mod tests {
    use bonbomb_dice::Seed;

    use super::*;

    #[test]
    fn a_mixed_drill_leans_toward_the_slow_and_the_missed() {
        let stats = |id: Pattern, right, ms| DrillStats {
            id,
            step: id.step(),
            drills: 20,
            recent: 20,
            right,
            median_ms: Some(ms),
        };
        let (known, slow, missed) = (Pattern::OneOne, Pattern::Hole, Pattern::Corner);
        let all = [stats(known, 20, 1_000), stats(slow, 20, 6_000), stats(missed, 10, 1_000)];
        let dice = &mut Dice::new(Seed(0));
        let chosen: Vec<_> = (0..6_500).map(|_| DrillStats::choose(&all, dice)).collect();
        for (pattern, expected) in [(known, 1_000), (slow, 3_000), (missed, 2_500)] {
            let count = chosen.iter().filter(|&&it| it == pattern).count();
            assert!(count.abs_diff(expected) < 150, "{pattern:?} came {count} times");
        }
    }
}
