//! Successive halving: a budget of samples goes mostly to the swaps that are still in doubt.

use std::cmp::Reverse;

/// Narrows `entrants` down to the best `keep`, best first, with about `budget` calls of `sample`.
/// That is given an entrant and the number of an imagined future, and returns a value.
pub(super) fn race<T: Copy>(
    entrants: impl IntoIterator<Item = T>,
    keep: usize,
    budget: u32,
    sample: impl Fn(T, u32) -> i64,
) -> Vec<T> {
    let mut field: Vec<_> = entrants.into_iter().map(|entrant| (entrant, 0)).collect();
    let rounds = field.len().div_ceil(keep).next_power_of_two().ilog2();
    let mut run = 0;
    while field.len() > keep {
        let futures = run..run + (budget / (rounds * field.len() as u32)).max(1);
        for (entrant, total) in &mut field {
            *total += futures.clone().map(|future| sample(*entrant, future)).sum::<i64>();
        }
        run = futures.end;
        field.sort_by_key(|&(_, total)| Reverse(total));
        field.truncate(field.len().div_ceil(2).max(keep));
    }
    field.into_iter().map(|(entrant, _)| entrant).collect()
}
