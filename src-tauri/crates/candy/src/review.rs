//! A Classic game, move by move, against the hint's moves over imagined refills.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use crate::bot::classic::Rollouts;
use crate::bot::{Effort, strongest};
use crate::matching::Swap;
use crate::{Action, Cell, Error, Game, Hint, Position};

/// The search counts its futures from 0. Judging on others keeps its lucky picks from counting.
const FIRST_FUTURE: u32 = 1 << 31;
const FUTURES: u32 = 1_024;
const BASELINE_FUTURES: u32 = 128;
/// A difference counts when it is this many standard errors above zero.
const STANDARD_ERRORS: i128 = 3;
const COSTLIEST: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CandyReview")]
#[non_exhaustive]
pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// Always `skill + luck`.
    pub score: u32,
    /// What the swaps played could be expected to score.
    pub skill: u32,
    /// What the real refills added to that, or took from it.
    pub luck: i32,
    /// What any legal swap could be expected to score on the same boards: a floor for `skill`.
    pub baseline: u32,
    /// Up to three moves that had a cost, the dearest first.
    pub costliest: Vec<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyReviewedMove")]
#[non_exhaustive]
pub struct ReviewedMove {
    pub from: usize,
    pub to: usize,
    /// What it really scored.
    pub points: u32,
    /// What it scores on average.
    pub expected: u32,
    /// What the best swap scores on average. It is `expected` if no swap is clearly better, and
    /// can be lower if the best swap pays off in the moves after it.
    pub best_expected: u32,
    /// What it and the best two follow-ups score on average. With the best swap, that is `cost` more.
    pub with_follow_ups: u32,
    /// The expected points given up, over this move and the next few; 0 within sampling noise.
    pub cost: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CandyMistake")]
#[non_exhaustive]
pub struct Mistake {
    /// Its place in [`Review::moves`], from 0.
    pub index: usize,
    /// The board before the move.
    pub cells: Vec<Cell>,
    pub better: Hint,
}

impl Review {
    /// Plays `actions` on a Classic `game`, to its end or not. Swaps that slid back are not moves.
    pub fn of(mut game: Game, actions: impl IntoIterator<Item = Action>) -> Result<Self, Error> {
        let (mut moves, mut mistakes, mut baseline) = (Vec::new(), Vec::new(), 0);
        for action in actions {
            let before = game.position().clone();
            game.play(action)?;
            let Action::Swap { from, to } = action else { continue };
            let Some(played) = before.board.checked_swap(from, to)? else { continue };
            let best = strongest(&before, Effort::Thorough).unwrap_or(played);
            let judged = judge(&before, played, best, game.score() - before.score);
            if judged.cost > 0 {
                let better = Hint::explain(&before, best);
                mistakes.push(Mistake { index: moves.len(), cells: before.board.cells(), better });
            }
            baseline += expected_of_any_swap(&before);
            moves.push(judged);
        }
        mistakes.sort_by_key(|mistake| Reverse(moves[mistake.index].cost));
        mistakes.truncate(COSTLIEST);
        let (score, skill) = (game.score(), moves.iter().map(|judged| judged.expected).sum());
        let luck = score as i32 - skill as i32;
        Ok(Self { moves, score, skill, luck, baseline, costliest: mistakes })
    }
}

fn judge(position: &Position, played: Swap, best: Swap, points: u32) -> ReviewedMove {
    let rollouts = Rollouts::new(position);
    let [mut own, mut others, mut gap, mut whole] = [Sample::default(); 4];
    for future in FIRST_FUTURE..FIRST_FUTURE + FUTURES {
        let [played, best] = [played, best].map(|swap| rollouts.outcome(swap, future));
        own.add(played.points.into());
        whole.add(played.value.into());
        others.add(best.points.into());
        gap.add(i128::from(best.value) - i128::from(played.value));
    }
    let cost = if gap.is_clearly_positive() { gap.mean() } else { 0 };
    let best_expected = if cost > 0 { others.mean() } else { own.mean() };
    let (from, to) = position.board.indexes_of(played);
    ReviewedMove {
        from,
        to,
        points,
        expected: own.mean(),
        best_expected,
        with_follow_ups: whole.mean(),
        cost,
    }
}

fn expected_of_any_swap(position: &Position) -> u32 {
    let (rollouts, mut sample) = (Rollouts::new(position), Sample::default());
    for swap in position.board.swaps() {
        for future in FIRST_FUTURE..FIRST_FUTURE + BASELINE_FUTURES {
            sample.add(rollouts.points(swap, future).into());
        }
    }
    sample.mean()
}

/// Statistics in whole numbers, so that a review is the same on every device.
#[derive(Clone, Copy, Default)]
struct Sample {
    count: i128,
    sum: i128,
    squares: i128,
}

impl Sample {
    fn add(&mut self, value: i128) {
        self.count += 1;
        self.sum += value;
        self.squares += value * value;
    }

    /// Rounded. Only asked of samples whose sum is not negative.
    fn mean(self) -> u32 {
        ((self.sum + self.count / 2) / self.count) as u32
    }

    /// Whether mean > k × deviation / √count, squared and multiplied out.
    fn is_clearly_positive(self) -> bool {
        let spread = self.count * self.squares - self.sum.pow(2);
        self.sum > 0 && self.sum.pow(2) * (self.count - 1) > STANDARD_ERRORS.pow(2) * spread
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_counts_only_when_it_stands_out_from_the_noise() {
        // Swings of ±100 over 100 samples have a standard error of about 10.
        let is_clear = |gap: i128| {
            let mut sample = Sample::default();
            for swing in [100, -100].repeat(50) {
                sample.add(gap + swing);
            }
            sample.is_clearly_positive()
        };
        assert_eq!([-40, 0, 29, 31].map(is_clear), [false, false, false, true]);
    }
}
