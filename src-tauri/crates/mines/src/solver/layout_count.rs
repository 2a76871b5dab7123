//! Exact odds: the regions and the inland cells, tied together by the mine total.

use super::diagram::Diagram;
use super::weight::{Split, Weight};
use super::{Budget, Fact, Frontier, Knowledge, Patch, Spot};

#[derive(Debug)]
pub(crate) struct LayoutCount {
    /// How many layouts fit. With none, the other fields are empty.
    pub layouts: Weight,
    /// The chance of a mine in each cell of each group on the frontier.
    groups: Vec<(Patch, f64)>,
    /// The number of cells that touch no clue, and the chance that they all share.
    inland: (usize, f64),
}

impl LayoutCount {
    const IMPOSSIBLE: Self = Self { layouts: Weight::ZERO, groups: Vec::new(), inland: (0, 0.0) };

    pub fn of(knowledge: &Knowledge, budget: &mut Budget) -> Option<Self> {
        Self::weigh(&Frontier::of(knowledge, budget), knowledge.mines_left(), budget)
    }

    /// Gives `None` if that is more work than the budget allows.
    pub fn weigh(frontier: &Frontier, mines: usize, budget: &mut Budget) -> Option<Self> {
        if !frontier.is_whole {
            return None;
        }
        if frontier.regions.iter().any(Diagram::is_contradictory) {
            return Some(Self::IMPOSSIBLE);
        }
        let regions = frontier.regions.iter().map(|region| region.count(budget));
        let regions: Vec<_> = regions.collect::<Option<_>>()?;
        let fewest = regions.iter().map(|region| region.fewest_mines()).sum();
        let Some(spare) = mines.checked_sub(fewest) else { return Some(Self::IMPOSSIBLE) };

        // `before[r][n]` counts the ways for the regions before `r` to take `n` spare mines.
        let mut before = vec![vec![Weight::ONE]];
        for (r, region) in regions.iter().enumerate() {
            budget.spend(before[r].len() * region.ways().len())?;
            before.push(convolve(&before[r], region.ways()));
        }

        // `after[n]` counts the ways to fill all that comes later, once `n` spare mines are taken.
        let on_frontier = &before[regions.len()];
        let mut after = vec![Weight::ZERO; on_frontier.len()];
        let mut inland = Split::NONE;
        budget.spend(spare)?;
        let inland_ways = Weight::binomials(frontier.inland).take(frontier.inland.min(spare) + 1);
        for (mines, ways) in inland_ways.enumerate() {
            if let Some(&taken) = on_frontier.get(spare - mines) {
                after[spare - mines] = ways;
                inland.add(taken * ways, mines, frontier.inland);
            }
        }

        let mut groups = Vec::new();
        for (region, before) in regions.iter().zip(&before).rev() {
            groups.extend(region.chances(&correlate(before, &after)));
            after = correlate(region.ways(), &after);
        }
        if after[0].is_zero() {
            return Some(Self::IMPOSSIBLE);
        }
        Some(Self { layouts: after[0], groups, inland: (frontier.inland, inland.chance()) })
    }

    /// Each set of interchangeable cells: how many they are, and the chance of a mine in each.
    pub fn classes(&self) -> impl Iterator<Item = (usize, f64)> + '_ {
        let groups = self.groups.iter().map(|&(cells, chance)| (cells.len(), chance));
        groups.chain([self.inland]).filter(|&(cells, _)| cells > 0)
    }

    /// The chance of a mine at each spot.
    pub fn chances(&self, knowledge: &Knowledge) -> Vec<f64> {
        let mut chances = knowledge.chances(self.inland.1);
        for &(cells, chance) in &self.groups {
            for spot in knowledge.frame.spots(cells) {
                chances[spot] = chance;
            }
        }
        chances
    }

    /// The unknown cells that are certain, and whether they are mines.
    pub fn certain(&self, knowledge: &Knowledge) -> Vec<(Spot, bool)> {
        let is_certain = |chance| chance == 0.0 || chance == 1.0;
        if !self.classes().any(|(_, chance)| is_certain(chance)) {
            return Vec::new();
        }
        let chances = self.chances(knowledge);
        let certain = knowledge.spots(Fact::Unknown).filter(|&spot| is_certain(chances[spot]));
        certain.map(|spot| (spot, chances[spot] == 1.0)).collect()
    }
}

fn convolve(a: &[Weight], b: &[Weight]) -> Vec<Weight> {
    let mut sums = vec![Weight::ZERO; a.len() + b.len() - 1];
    for (shift, &b) in b.iter().enumerate() {
        for (sum, &a) in sums[shift..].iter_mut().zip(a) {
            *sum += a * b;
        }
    }
    sums
}

/// The dot product of `short` with each stretch of `long`.
fn correlate(short: &[Weight], long: &[Weight]) -> Vec<Weight> {
    let dot = |stretch: &[Weight]| short.iter().zip(stretch).map(|(&a, &b)| a * b).sum();
    long.windows(short.len()).map(dot).collect()
}
