//! What is known about each cell, with each number's counts kept up to date as that grows.

use super::{Frame, Local, Patch, Spot};
use crate::{Level, Position, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    Mine,
    /// Proved safe, but still covered.
    Safe,
    Open,
    Margin,
}

/// A *clue* is an open number that still touches an unknown cell.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    pub frame: Frame,
    facts: Vec<Fact>,
    /// For each spot, the directions in which an unknown cell lies.
    unknown_around: Vec<u8>,
    /// For each spot, its number (zero until it is open) less the known mines around it.
    needs: Vec<i8>,
    unknown: usize,
    mines_left: usize,
    /// Clues that changed since they were last looked at alone, and beside their neighbours.
    unchecked: Vec<Spot>,
    unpaired: Vec<Spot>,
    is_unpaired: Vec<bool>,
    proved_safe: Vec<Spot>,
}

impl Knowledge {
    pub fn of(position: &Position) -> Self {
        let (level, numbers) = (position.level(), position.numbers());
        let frame = Frame::new(level.grid());
        let fact = |number: &Option<u8>| if number.is_some() { Fact::Open } else { Fact::Unknown };
        let facts = frame.lay_out(numbers, Fact::Margin, fact);
        let (first, last) = (frame.spot(0), frame.spot(numbers.len() - 1));
        let mut unknown_around = vec![0; frame.len()];
        // A whole direction at a time, which the compiler turns into vector instructions.
        for (direction, from) in frame.around(first).into_iter().enumerate() {
            for (mask, &fact) in unknown_around[first..=last].iter_mut().zip(&facts[from..]) {
                *mask |= u8::from(fact == Fact::Unknown) << direction;
            }
        }
        let mut knowledge = Self {
            frame,
            facts,
            unknown_around,
            needs: frame.lay_out(numbers, 0, |number| number.unwrap_or(0) as i8),
            unknown: numbers.iter().filter(|number| number.is_none()).count(),
            mines_left: level.mines(),
            unchecked: Vec::new(),
            unpaired: Vec::new(),
            is_unpaired: vec![false; frame.len()],
            proved_safe: Vec::new(),
        };
        for clue in knowledge.clues() {
            knowledge.review(clue);
        }
        knowledge
    }

    pub fn covered(level: Level) -> Self {
        Self::of(&Position::covered(level))
    }

    pub fn fact(&self, spot: Spot) -> Fact {
        self.facts[spot]
    }

    /// Every spot of which `fact` is known, in order.
    pub fn spots(&self, fact: Fact) -> impl Iterator<Item = Spot> + '_ {
        (0..self.facts.len()).filter(move |&spot| self.facts[spot] == fact)
    }

    pub fn is_unknown(&self, spot: Spot) -> bool {
        self.facts[spot] == Fact::Unknown
    }

    pub fn is_clue(&self, spot: Spot) -> bool {
        (self.facts[spot] == Fact::Open) & (self.unknown_around[spot] != 0)
    }

    pub fn clues(&self) -> Vec<Spot> {
        // Writing every spot and keeping only the clues avoids a branch that cannot be predicted.
        let mut clues = vec![0; self.facts.len()];
        let mut found = 0;
        for spot in 0..self.facts.len() {
            clues[found] = spot;
            found += usize::from(self.is_clue(spot));
        }
        clues.truncate(found);
        clues
    }

    pub fn unknown_around(&self, spot: Spot) -> Patch {
        Patch { centre: spot, mask: self.unknown_around[spot] }
    }

    pub fn mines_around(&self, spot: Spot) -> Patch {
        self.frame.patch(spot, |other| self.facts[other] == Fact::Mine)
    }

    /// How many of a clue's unknown neighbours are mines.
    pub fn need(&self, clue: Spot) -> usize {
        self.needs[clue] as usize
    }

    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many of the unknown cells are mines.
    pub fn mines_left(&self) -> usize {
        self.mines_left
    }

    /// The chance of a mine at each spot, with `unknown` standing for every undecided one.
    pub fn chances(&self, unknown: f64) -> Vec<f64> {
        let chance = |fact: &Fact| match fact {
            Fact::Unknown => unknown,
            Fact::Mine => 1.0,
            Fact::Safe | Fact::Open | Fact::Margin => 0.0,
        };
        self.facts.iter().map(chance).collect()
    }

    /// Records that a cell is a mine or is safe, unless it is known already.
    pub fn settle(&mut self, spot: Spot, is_mine: bool) {
        if self.facts[spot] != Fact::Unknown {
            return;
        }
        self.unknown -= 1;
        if is_mine {
            self.facts[spot] = Fact::Mine;
            // A repair adds mines to a board in play, and never asks for the count.
            self.mines_left = self.mines_left.saturating_sub(1);
        } else {
            self.facts[spot] = Fact::Safe;
            self.proved_safe.push(spot);
        }
        for (direction, other) in self.frame.around(spot).into_iter().enumerate() {
            self.unknown_around[other] &= !(0x80 >> direction);
            self.needs[other] -= i8::from(is_mine);
            self.review(other);
        }
    }

    pub fn settle_all(&mut self, patch: Patch, is_mine: bool) {
        for spot in self.frame.spots(patch) {
            self.settle(spot, is_mine);
        }
    }

    /// Settles the mines that one number shows, if `spot` is such a number.
    pub fn settle_plain_mines(&mut self, spot: Spot) {
        if self.is_clue(spot)
            && let Some(local) = Local::of_one(self, spot)
        {
            self.settle_all(local.mines, true);
        }
    }

    /// Hands over a cell that was proved safe, each once.
    pub fn take_safe(&mut self) -> Option<Spot> {
        self.proved_safe.pop()
    }

    pub fn open(&mut self, spot: Spot, number: usize) {
        self.settle(spot, false);
        self.facts[spot] = Fact::Open;
        self.needs[spot] += number as i8;
        self.review(spot);
    }

    /// Follows a change to the board itself: the cell at `spot` has become a mine, or has ceased
    /// to be one. A known mine that is taken away is known to be safe.
    pub fn amend(&mut self, spot: Spot, is_mine: bool) {
        let was_known = self.facts[spot] == Fact::Mine;
        if was_known {
            self.facts[spot] = Fact::Safe;
            self.proved_safe.push(spot);
        }
        for other in self.frame.around(spot) {
            self.needs[other] += i8::from(was_known);
            if self.facts[other] == Fact::Open {
                self.needs[other] += if is_mine { 1 } else { -1 };
                self.review(other);
            }
        }
    }

    /// Makes one deduction: from one number if any allows it, and otherwise from two, unless that
    /// is harder than `limit`.
    pub fn deduce(&mut self, limit: Step) -> Option<Step> {
        while let Some(clue) = self.unchecked.pop() {
            if let Some(local) = Local::of_one(self, clue) {
                self.accept(local);
                return Some(Step::OneNumber);
            }
        }
        if limit == Step::OneNumber {
            return None;
        }
        while let Some(&clue) = self.unpaired.last() {
            let local = Local::of_two(self, clue).next();
            if let Some(local) = local {
                self.accept(local);
                return Some(Step::TwoNumbers);
            }
            self.is_unpaired[clue] = false;
            self.unpaired.pop();
        }
        None
    }

    /// Settles all that one and two numbers at a time can decide.
    pub fn deduce_all(&mut self) {
        while self.deduce(Step::TwoNumbers).is_some() {}
    }

    fn accept(&mut self, local: Local) {
        self.settle_all(local.mines, true);
        self.settle_all(local.safe, false);
    }

    #[inline]
    fn review(&mut self, spot: Spot) {
        if !self.is_clue(spot) {
            return;
        }
        if Local::of_one(self, spot).is_some() {
            self.unchecked.push(spot);
        } else if !std::mem::replace(&mut self.is_unpaired[spot], true) {
            self.unpaired.push(spot);
        }
    }
}
