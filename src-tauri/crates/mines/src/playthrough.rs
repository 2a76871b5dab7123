//! Plays a layout by logic alone, to see how far that gets and what it takes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::solver::{Budget, Frontier, Knowledge, LayoutCount, Spot};
use crate::{Error, Layout};

/// The kinds of deduction, from the easiest to the point where none applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesStep")]
#[non_exhaustive]
pub enum Step {
    OneNumber,
    TwoNumbers,
    Chain,
    MineCount,
    Guess,
}

impl Layout {
    /// The hardest step that a player needs who starts at `start` and always takes the easiest.
    ///
    /// It is [`Step::Guess`] if logic cannot finish the board, or if `start` is a mine. On a huge
    /// board that includes logic beyond the solver's bound on work.
    pub fn hardest_step(&self, start: usize) -> Result<Step, Error> {
        if self.is_mine(self.level().grid().check(start)?) {
            return Ok(Step::Guess);
        }
        Ok(Playthrough::new(self, start).finish().unwrap_or(Step::Guess))
    }
}

/// The solver at play. The layout serves only to show the number of a cell that it proved safe.
pub(crate) struct Playthrough {
    pub knowledge: Knowledge,
    is_mine: Vec<bool>,
    safe_left: usize,
}

impl Playthrough {
    pub fn new(layout: &Layout, start: usize) -> Self {
        let level = layout.level();
        let mut knowledge = Knowledge::covered(level);
        knowledge.settle(knowledge.frame.spot(start), false);
        let is_mine = knowledge.frame.lay_out(layout.cells(), false, |&is_mine| is_mine);
        Self { knowledge, is_mine, safe_left: level.grid().cells() - level.mines() }
    }

    pub fn is_won(&self) -> bool {
        self.safe_left == 0
    }

    pub fn is_mine(&self, spot: Spot) -> bool {
        self.is_mine[spot]
    }

    /// Turns a covered cell from safe to mined or back, and lets the numbers around it follow.
    pub fn flip(&mut self, spot: Spot) {
        self.is_mine[spot] ^= true;
        self.safe_left = if self.is_mine[spot] { self.safe_left - 1 } else { self.safe_left + 1 };
        self.knowledge.amend(spot, self.is_mine[spot]);
    }

    /// Opens the cells that have been proved safe, and floods from each zero.
    pub fn open_proved(&mut self) {
        while let Some(spot) = self.knowledge.take_safe() {
            let around = self.knowledge.frame.around(spot);
            let number = around.iter().map(|&other| usize::from(self.is_mine[other])).sum();
            self.knowledge.open(spot, number);
            self.safe_left -= 1;
            if number == 0 {
                self.knowledge.settle_all(self.knowledge.unknown_around(spot), false);
            }
        }
    }

    /// Plays as far as one number at a time leads, or two if `limit` allows. Gives the harder step
    /// that it used.
    pub fn play_locally(&mut self, limit: Step) -> Step {
        let mut hardest = Step::OneNumber;
        loop {
            self.open_proved();
            match self.knowledge.deduce(limit) {
                Some(step) if !self.is_won() => hardest = hardest.max(step),
                _ => return hardest,
            }
        }
    }

    /// Plays to the end with complete logic. Gives `None` if a position is beyond the budget.
    ///
    /// Opening a cell never makes another harder to prove, so the order of the deductions does
    /// not matter: whether a board can be finished is a fact about the board.
    pub fn finish(mut self) -> Option<Step> {
        let mut hardest = Step::OneNumber;
        loop {
            hardest = hardest.max(self.play_locally(Step::TwoNumbers));
            if self.is_won() {
                return Some(hardest);
            }
            let (knowledge, budget) = (&mut self.knowledge, &mut Budget::default());
            let frontier = Frontier::of(knowledge, budget);
            let by_chain = frontier.certain();
            if by_chain.iter().any(|&(_, is_mine)| !is_mine) {
                for (cells, mine) in by_chain {
                    knowledge.settle_all(cells, mine);
                }
                hardest = hardest.max(Step::Chain);
                continue;
            }
            let layout_count = LayoutCount::weigh(&frontier, knowledge.mines_left(), budget)?;
            let by_count = layout_count.certain(knowledge);
            if by_count.iter().all(|&(_, is_mine)| is_mine) {
                return Some(Step::Guess);
            }
            for (spot, is_mine) in by_count {
                knowledge.settle(spot, is_mine);
            }
            hardest = Step::MineCount;
        }
    }
}
