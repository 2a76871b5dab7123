//! Finds the simplest proof about the cells of interest, trying each step of the ladder in turn.

use super::{Proof, Reason};
use crate::solver::{Budget, Fact, Frontier, Knowledge, Local, Patch, Spot, Tally};

/// How many of the nearest cells compete for the shortest long proof.
const RIVALS: usize = 4;

/// Picks the verdicts worth proving, given a spot and whether it is a mine.
pub(super) trait Goal: Fn(Spot, bool) -> bool {}

impl<F: Fn(Spot, bool) -> bool> Goal for F {}

/// Only mines are ever settled here. A proof cannot cite a safe cell that is still covered.
pub(super) struct Ladder {
    knowledge: Knowledge,
    near: Spot,
    /// The deductions that found mines on the way, in order.
    lemmas: Vec<Local>,
}

impl Ladder {
    pub fn new(knowledge: Knowledge, near: Spot) -> Self {
        Self { knowledge, near, lemmas: Vec::new() }
    }

    /// The simplest proof that meets the goal, and of those the nearest. It may lean on mines
    /// that steps no harder than its own prove.
    pub fn prove(&mut self, goal: impl Goal) -> Option<Proof> {
        self.prove_locally(&goal)
            .or_else(|| self.prove_at_length(&goal, Total::Ignored))
            .or_else(|| self.prove_at_length(&goal, Total::Counted))
    }

    /// Like [`Self::prove`], but if that proof leans on mines found on the way, the first step
    /// toward it: a proof that leans only on the mines known at the outset.
    pub fn first_step(mut self, goal: impl Goal) -> Option<Proof> {
        let outset = self.knowledge.clone();
        let frame = &outset.frame;
        let mut proof = self.prove(goal)?;
        // A lemma leans only on earlier ones, so going to the earliest each time comes to an end.
        let mut earlier = &self.lemmas[..];
        let mut first = None;
        let mut leaned_on: Vec<_> = proof.known.iter().map(|&cell| frame.spot(cell)).collect();
        while let Some(index) = earlier
            .iter()
            .position(|lemma| frame.spots(lemma.mines).any(|mine| leaned_on.contains(&mine)))
        {
            let lemma = earlier[index];
            leaned_on = [lemma.mines, lemma.safe].map(|cells| frame.around(cells.centre)).concat();
            (earlier, first) = (&earlier[..index], Some(lemma));
        }
        if let Some(lemma) = first {
            proof = Proof::local(&outset, lemma, true);
        }
        Some(proof)
    }

    fn prove_locally(&mut self, goal: &impl Goal) -> Option<Proof> {
        let clues = self.knowledge.clues();
        loop {
            let knowledge = &self.knowledge;
            let mut found: Vec<_> =
                clues.iter().filter_map(|&clue| Local::of_one(knowledge, clue)).collect();
            let mut proof = self.nearest(&found, goal);
            if proof.is_none() && found.iter().all(|local| local.mines.is_empty()) {
                found = clues.iter().flat_map(|&clue| Local::of_two(knowledge, clue)).collect();
                proof = self.nearest(&found, goal);
            }
            found.retain(|local| !local.mines.is_empty());
            if proof.is_some() || found.is_empty() {
                return proof;
            }
            found.sort_by_cached_key(|local| self.distance(local.mines.centre));
            for lemma in found {
                self.knowledge.settle_all(lemma.mines, true);
                self.lemmas.push(lemma);
            }
        }
    }

    fn nearest(&self, found: &[Local], goal: &impl Goal) -> Option<Proof> {
        let distance = |cells: Patch, is_mine| {
            let wanted = self.knowledge.frame.spots(cells).filter(|&spot| goal(spot, is_mine));
            wanted.map(|spot| self.distance(spot)).min()
        };
        let (_, local, is_mine) = found
            .iter()
            .flat_map(|&local| [(local, local.safe, false), (local, local.mines, true)])
            .filter_map(|(local, cells, is_mine)| Some((distance(cells, is_mine)?, local, is_mine)))
            .min_by_key(|&(distance, ..)| distance)?;
        Some(Proof::local(&self.knowledge, local, is_mine))
    }

    fn prove_at_length(&self, goal: &impl Goal, total: Total) -> Option<Proof> {
        // To see what is provable takes all that is known, as it does for the odds.
        let mut closure = self.knowledge.clone();
        closure.deduce_all();
        let mut targets = total.decided(&closure, &closure.clues(), &mut Budget::default());
        let settled = self.knowledge.spots(Fact::Unknown).map(|spot| (spot, closure.fact(spot)));
        let settled = settled.filter(|&(_, fact)| fact != Fact::Unknown);
        targets.extend(settled.map(|(spot, fact)| (spot, fact == Fact::Mine)));
        targets.retain(|&(spot, is_mine)| goal(spot, is_mine));
        targets.sort_by_key(|&(spot, _)| self.distance(spot));

        let budget = &mut Budget::default();
        let (target, clues) = targets
            .into_iter()
            .take(RIVALS)
            .map(|target| (target, self.fewest_clues(target, total, budget)))
            .min_by_key(|(_, clues)| clues.len())?;
        let decided = total.decided(&self.knowledge, &clues, &mut Budget::default());
        let alike = decided.into_iter().filter(|&(_, is_mine)| is_mine == target.1);
        let cells = alike.chain([target]).map(|(spot, _)| spot);
        Some(Proof::new(&self.knowledge, target.1, cells, &clues, self.reason(total, &clues)))
    }

    /// Clues that decide `target`, none of which can be left out, as far as the budget can tell.
    ///
    /// It tries to drop the farthest first, and in large batches before small ones, since nearly
    /// all of a board has nothing to do with any one cell.
    fn fewest_clues(&self, target: (Spot, bool), total: Total, budget: &mut Budget) -> Vec<Spot> {
        let frame = &self.knowledge.frame;
        let mut clues = self.knowledge.clues();
        clues.sort_by_cached_key(|&clue| frame.distance(clue, target.0));
        let mut batch = clues.len();
        while batch > 0 {
            let mut end = clues.len();
            while end > 0 && budget.spend(frame.len() / 8 + 8 * clues.len()).is_some() {
                let start = end.saturating_sub(batch);
                let rest = [&clues[..start], &clues[end..]].concat();
                if total.decided(&self.knowledge, &rest, budget).contains(&target) {
                    clues = rest;
                }
                end = start;
            }
            batch = if batch == 1 { 0 } else { batch.div_ceil(3) };
        }
        clues
    }

    fn reason(&self, total: Total, clues: &[Spot]) -> Reason {
        let knowledge = &self.knowledge;
        let cells_of = |&clue: &Spot| knowledge.frame.spots(knowledge.unknown_around(clue));
        match total {
            Total::Ignored => Reason::Chain,
            Total::Counted => Reason::MineCount {
                mines_left: knowledge.mines_left(),
                elsewhere: knowledge.unknown()
                    - knowledge.frame.cells(clues.iter().flat_map(cells_of)).len(),
            },
        }
    }

    fn distance(&self, spot: Spot) -> usize {
        self.knowledge.frame.distance(spot, self.near)
    }
}

/// Whether a proof may use the mine total.
#[derive(Clone, Copy)]
enum Total {
    Ignored,
    Counted,
}

impl Total {
    /// The cells that `clues` decide, and whether they are mines.
    fn decided(
        self,
        knowledge: &Knowledge,
        clues: &[Spot],
        budget: &mut Budget,
    ) -> Vec<(Spot, bool)> {
        let frontier = Frontier::from_clues(knowledge, clues, budget);
        let each = |(cells, is_mine)| knowledge.frame.spots(cells).map(move |spot| (spot, is_mine));
        match self {
            Self::Ignored => frontier.certain().into_iter().flat_map(each).collect(),
            Self::Counted => Tally::weigh(&frontier, knowledge.mines_left(), budget)
                .map_or_else(Vec::new, |tally| tally.certain(knowledge)),
        }
    }
}
