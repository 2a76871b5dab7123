//! Exhaustive search of a puzzle.

use super::Puzzle;
use crate::matching::Swap;
use crate::{Color, Hint, Position, Reason};

/// A puzzle's only solution.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// One of the orders in which its moves can be made.
    pub swaps: Vec<(usize, usize)>,
    /// How well it hides: someone who makes legal swaps at random finds it once in so many tries.
    pub tries: f64,
}

impl Puzzle {
    /// The solution, if it takes all the moves and every way to clear the board has the same swaps.
    pub fn prove(&self) -> Option<Solution> {
        let lines = winning_lines(&self.position());
        let sorted = |line: &[Swap]| {
            let mut swaps = Vec::from_iter(line.iter().map(|swap| (swap.from, swap.to)));
            swaps.sort_unstable();
            swaps
        };
        let (first, _) = lines.first()?;
        let is_only = lines.iter().all(|(line, _)| sorted(line) == sorted(first));
        (is_only && first.len() == self.moves as usize).then(|| Solution {
            swaps: first.iter().map(|&swap| self.board.indexes_of(swap)).collect(),
            tries: 1.0 / lines.iter().map(|(_, chance)| chance).sum::<f64>(),
        })
    }
}

/// Every way to clear the board in the moves that are left, with the chance of playing it at random.
fn winning_lines(position: &Position) -> Vec<(Vec<Swap>, f64)> {
    if position.goals_are_met() {
        return vec![(Vec::new(), 1.0)];
    }
    let is_stranded = |color| matches!(position.board.colored(color).len(), 1 | 2);
    if position.moves_left == 0 || Color::ALL.into_iter().any(is_stranded) {
        return Vec::new();
    }
    let choices = position.board.swaps().count() as f64;
    let mut lines = Vec::new();
    for swap in position.board.swaps() {
        for (rest, chance) in winning_lines(&position.after(swap, None)) {
            lines.push(([vec![swap], rest].concat(), chance / choices));
        }
    }
    lines
}

/// `made` has the moves that led here, each with the position before it.
pub(crate) fn hint(position: &Position, made: &[(Position, Swap)]) -> Option<Hint> {
    if let Some((line, _)) = winning_lines(position).first() {
        return Some(Hint { reason: Reason::Solves, ..Hint::explain(position, *line.first()?) });
    }
    let place = made.iter().rposition(|(before, _)| !winning_lines(before).is_empty())?;
    let (from, to) = position.board.indexes_of(made[place].1);
    Some(Hint {
        from,
        to,
        reason: Reason::Spoiled { undos: made.len() - place },
        cells: Vec::new(),
    })
}
