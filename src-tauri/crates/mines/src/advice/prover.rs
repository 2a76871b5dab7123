//! Finds the simplest proof about the cells of interest. It tries one number, then two, then a
//! chain of them, then the mine total.

use super::{Proof, Reason};
use crate::solver::{Budget, Fact, Frontier, Knowledge, LayoutCount, Local, Spot};
use crate::{Pattern, Step};

/// How many of the nearest cells compete for the shortest long proof.
const MOST_CANDIDATES: usize = 4;

/// Picks the verdicts worth proving, given a spot and whether it is a mine.
pub(super) trait Goal: Fn(Spot, bool) -> bool {}

impl<F: Fn(Spot, bool) -> bool> Goal for F {}

/// Only mines are ever settled here. A proof cannot cite a safe cell that is still covered.
pub(super) struct Prover {
    knowledge: Knowledge,
    near: Spot,
    /// The deductions that found mines on the way, in order.
    lemmas: Vec<(Local, Pattern)>,
}

impl Prover {
    pub fn new(knowledge: Knowledge, near: Spot) -> Self {
        Self { knowledge, near, lemmas: Vec::new() }
    }

    /// The simplest proof that meets the goal, and of those the nearest. It may lean on mines
    /// that steps no harder than its own prove.
    pub fn prove(&mut self, goal: impl Goal) -> Option<Proof> {
        self.prove_locally(&self.knowledge.clues(), &goal)
            .or_else(|| self.prove_with_many_clues(&goal, Total::Ignored))
            .or_else(|| self.prove_with_many_clues(&goal, Total::Counted))
    }

    /// Like [`Self::prove`], but if that proof leans on mines found on the way, the first step
    /// toward it: a proof that leans only on the mines known at the outset.
    pub fn first_step(mut self, goal: impl Goal) -> Option<Proof> {
        let outset = self.knowledge.clone();
        let proof = self.prove(goal)?;
        match self.first_lemma_under(&proof) {
            Some(lemma) => Some(Proof::local(&outset, lemma, true)),
            None => Some(proof),
        }
    }

    /// The hardest pattern on the way to a verdict on the nearest cell, if one and two of `clues` at
    /// a time lead there. Also gives the mines that this way has proved.
    pub fn hardest_local_pattern(mut self, clues: &[Spot]) -> Option<(Pattern, Vec<Spot>)> {
        let (frame, target) = (self.knowledge.frame, self.near);
        let proof = self.prove_locally(clues, &|spot, _| spot == target)?;
        let mut hardest = proof.pattern?;
        if hardest.step() == Step::TwoNumbers {
            let decides_target = |it: &Local| {
                frame.spots(it.mines).chain(frame.spots(it.safe)).any(|spot| spot == target)
            };
            let ways = self.deductions_from_two(clues).into_iter().filter(decides_target);
            hardest = ways.map(|it| Pattern::of(&self.knowledge, it)).min()?;
        }
        // Each mine with the lemmas that came before its use. The simplest that shows it is credited.
        let known = proof.known.iter().map(|&cell| (frame.spot(cell), self.lemmas.len()));
        let (mut leaned_on, mut mines) = (Vec::from_iter(known), Vec::new());
        while let Some((spot, before)) = leaned_on.pop() {
            let lemmas = self.lemmas[..before].iter().enumerate();
            let showing =
                lemmas.filter(|(_, (lemma, _))| frame.spots(lemma.mines).any(|it| it == spot));
            if !mines.contains(&spot)
                && let Some((index, &(lemma, pattern))) = showing.min_by_key(|(_, (_, it))| *it)
            {
                hardest = hardest.max(pattern);
                mines.push(spot);
                let around = [lemma.mines, lemma.safe].map(|cells| frame.around(cells.centre));
                leaned_on.extend(around.concat().into_iter().map(|other| (other, index)));
            }
        }
        Some((hardest, mines))
    }

    /// Follows what `proof` leans on back through the lemmas, to one that leans on no other.
    fn first_lemma_under(&self, proof: &Proof) -> Option<Local> {
        let frame = &self.knowledge.frame;
        let mut leaned_on: Vec<_> = proof.known.iter().map(|&cell| frame.spot(cell)).collect();
        let mut earlier = &self.lemmas[..];
        let mut first = None;
        // A lemma leans only on earlier ones, so going to the earliest each time comes to an end.
        loop {
            let is_leaned_on = |(lemma, _): &(Local, _)| {
                frame.spots(lemma.mines).any(|mine| leaned_on.contains(&mine))
            };
            let Some(index) = earlier.iter().position(is_leaned_on) else { return first };
            let (lemma, _) = earlier[index];
            leaned_on = [lemma.mines, lemma.safe].map(|cells| frame.around(cells.centre)).concat();
            earlier = &earlier[..index];
            first = Some(lemma);
        }
    }

    /// Uses one number or two, and settles the mines that those show until the goal is met.
    fn prove_locally(&mut self, clues: &[Spot], goal: &impl Goal) -> Option<Proof> {
        loop {
            let mut found = self.deductions_from_one(clues);
            let mut proof = self.nearest_proof(&found, goal);
            let shows_a_mine = found.iter().any(|local| !local.mines.is_empty());
            if proof.is_none() && !shows_a_mine {
                found = self.deductions_from_two(clues);
                proof = self.nearest_proof(&found, goal);
            }
            found.retain(|local| !local.mines.is_empty());
            if proof.is_some() || found.is_empty() {
                return proof;
            }
            self.settle_mines(found);
        }
    }

    fn deductions_from_one(&self, clues: &[Spot]) -> Vec<Local> {
        clues.iter().filter_map(|&clue| Local::of_one(&self.knowledge, clue)).collect()
    }

    fn deductions_from_two(&self, clues: &[Spot]) -> Vec<Local> {
        clues.iter().flat_map(|&clue| Local::of_two(&self.knowledge, clue)).collect()
    }

    /// Keeps the deductions as lemmas, the nearest first.
    fn settle_mines(&mut self, mut found: Vec<Local>) {
        found.sort_by_cached_key(|local| self.distance(local.mines.centre));
        self.lemmas.extend(found.iter().map(|&it| (it, Pattern::of(&self.knowledge, it))));
        for lemma in found {
            self.knowledge.settle_all(lemma.mines, true);
        }
    }

    fn nearest_proof(&self, found: &[Local], goal: &impl Goal) -> Option<Proof> {
        let distance_to_goal = |&(local, is_mine): &(Local, bool)| {
            let cells = self.knowledge.frame.spots(if is_mine { local.mines } else { local.safe });
            cells.filter(|&spot| goal(spot, is_mine)).map(|spot| self.distance(spot)).min()
        };
        let verdicts = found.iter().flat_map(|&local| [(local, false), (local, true)]);
        let wanted = verdicts.filter_map(|verdict| Some((distance_to_goal(&verdict)?, verdict)));
        let (_, (local, is_mine)) = wanted.min_by_key(|&(distance, _)| distance)?;
        Some(Proof::local(&self.knowledge, local, is_mine))
    }

    fn prove_with_many_clues(&self, goal: &impl Goal, total: Total) -> Option<Proof> {
        let mut targets = self.provable(total);
        targets.retain(|&(spot, is_mine)| goal(spot, is_mine));
        targets.sort_by_key(|&(spot, _)| self.distance(spot));
        targets.truncate(MOST_CANDIDATES);

        let budget = &mut Budget::default();
        let mut candidates = Vec::new();
        for target in targets {
            candidates.push((target, self.fewest_clues(target, total, budget)));
        }
        let ((spot, is_mine), clues) = candidates.into_iter().min_by_key(|(_, it)| it.len())?;

        let decided = total.decided(&self.knowledge, &clues, &mut Budget::default());
        let same_verdict = decided.into_iter().filter(|&(_, verdict)| verdict == is_mine);
        let cells = same_verdict.map(|(other, _)| other).chain([spot]);
        Some(Proof::new(&self.knowledge, is_mine, cells, &clues, self.reason(total, &clues)))
    }

    /// Every unknown cell that all the clues together decide, and whether it is a mine.
    fn provable(&self, total: Total) -> Vec<(Spot, bool)> {
        let mut closure = self.knowledge.clone();
        closure.deduce_all();
        let mut provable = total.decided(&closure, &closure.clues(), &mut Budget::default());
        for spot in self.knowledge.spots(Fact::Unknown) {
            if closure.fact(spot) != Fact::Unknown {
                provable.push((spot, closure.fact(spot) == Fact::Mine));
            }
        }
        provable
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
            while end > 0 {
                let cost_of_a_try = frame.len() / 8 + 8 * clues.len();
                if budget.spend(cost_of_a_try).is_none() {
                    break;
                }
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

    fn reason(&self, total: Total, clues: &[Spot]) -> (Reason, Pattern) {
        let knowledge = &self.knowledge;
        let cells_of = |&clue: &Spot| knowledge.frame.spots(knowledge.unknown_around(clue));
        match total {
            Total::Ignored => (Reason::Chain, Pattern::Chain),
            Total::Counted => {
                let beside_clues = knowledge.frame.cells(clues.iter().flat_map(cells_of)).len();
                let elsewhere = knowledge.unknown() - beside_clues;
                (
                    Reason::MineCount { mines_left: knowledge.mines_left(), elsewhere },
                    Pattern::MineCount,
                )
            }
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
            Self::Counted => LayoutCount::weigh(&frontier, knowledge.mines_left(), budget)
                .map_or_else(Vec::new, |layout_count| layout_count.certain(knowledge)),
        }
    }
}
