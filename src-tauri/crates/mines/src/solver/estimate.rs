//! Odds for a position that is too tangled to count.

use super::{Fact, Knowledge, Spot};

const ROUNDS: usize = 24;

/// An estimate must never look like a certainty.
const DOUBT: f64 = 0.01;

/// The chance of a mine at each spot, by proportional fitting: from an even spread, the cells of
/// each clue, and then all cells, are nudged in turn toward the number of mines that they hold.
pub(crate) fn estimate(knowledge: &Knowledge) -> Vec<f64> {
    let unknown: Vec<_> = knowledge.spots(Fact::Unknown).collect();
    let sum_of = |clue| {
        (knowledge.frame.spots(knowledge.unknown_around(clue)).collect(), knowledge.need(clue))
    };
    let mut sums: Vec<(Vec<Spot>, usize)> = vec![(unknown, knowledge.mines_left())];
    sums.extend(knowledge.clues().into_iter().map(sum_of));
    let mut chances = knowledge.chances(0.5);
    for _ in 0..ROUNDS {
        for (spots, mines) in &sums {
            let expected: f64 = spots.iter().map(|&spot| chances[spot]).sum();
            let (cells, mines) = (spots.len() as f64, *mines as f64);
            for &spot in spots {
                let mine = chances[spot] * mines / expected;
                let safe = (1.0 - chances[spot]) * (cells - mines) / (cells - expected);
                chances[spot] = (mine / (mine + safe)).clamp(DOUBT, 1.0 - DOUBT);
            }
        }
    }
    chances
}
