//! Splits the unknown cells that touch a number into regions that share no number.

use super::diagram::{Diagram, Group, Touch};
use super::{Budget, Knowledge, Patch, Spot};

#[derive(Debug)]
pub(crate) struct Frontier {
    pub(super) regions: Vec<Diagram>,
    /// False if a region was too tangled to compile, and is missing.
    pub(super) is_whole: bool,
    /// How many unknown cells touch none of the clues.
    pub(super) inland: usize,
}

impl Frontier {
    pub fn of(knowledge: &Knowledge, budget: &mut Budget) -> Self {
        Self::from_clues(knowledge, &knowledge.clues(), budget)
    }

    /// The frontier as it would be if `clues` were the only numbers on the board.
    pub fn from_clues(knowledge: &Knowledge, clues: &[Spot], budget: &mut Budget) -> Self {
        let mut frontier =
            Self { regions: Vec::new(), is_whole: true, inland: knowledge.unknown() };
        let mut walk = Walk::new(knowledge, clues);
        for &clue in clues {
            if walk.unvisited[clue] == 0 {
                continue;
            }
            walk.cover_region(clue);
            frontier.inland -= walk.groups.iter().map(|group| group.cells.len()).sum::<usize>();
            match Diagram::compile(&walk.groups, &walk.touches, budget) {
                Some(region) => frontier.regions.push(region),
                None => frontier.is_whole = false,
            }
        }
        frontier
    }

    /// The cells that the numbers decide without the mine total, and whether they are mines.
    pub fn certain(&self) -> Vec<(Patch, bool)> {
        self.regions.iter().flat_map(Diagram::certain).collect()
    }
}

/// Orders a region's cells so that few clues are half visited at any time, since a diagram's
/// width grows exponentially with their number. It always finishes the clue nearest to done.
struct Walk<'a> {
    knowledge: &'a Knowledge,
    /// For each clue, the directions of the cells that are in no group yet.
    unvisited: Vec<u8>,
    /// The half-visited clues. Each keeps its slot until it is finished.
    slots: Vec<Option<Spot>>,
    groups: Vec<Group>,
    touches: Vec<Touch>,
}

impl<'a> Walk<'a> {
    fn new(knowledge: &'a Knowledge, clues: &[Spot]) -> Self {
        let mut unvisited = vec![0; knowledge.frame.len()];
        for &clue in clues.iter() {
            unvisited[clue] = knowledge.unknown_around(clue).mask;
        }
        let (groups, touches) = (Vec::with_capacity(32), Vec::with_capacity(96));
        Self { knowledge, unvisited, slots: Vec::new(), groups, touches }
    }

    fn cover_region(&mut self, first: Spot) {
        self.groups.clear();
        self.touches.clear();
        let mut next = Some(first);
        while let Some(clue) = next {
            self.finish(clue);
            let half_visited = self.slots.iter().flatten().copied();
            next = half_visited.min_by_key(|&clue| self.unvisited[clue].count_ones());
        }
    }

    /// Visits the rest of a clue's cells, taking as one group those that touch the same clues.
    fn finish(&mut self, clue: Spot) {
        let frame = &self.knowledge.frame;
        let around = frame.around(clue);
        let mut rest = Patch { centre: clue, mask: self.unvisited[clue] };
        let mut touched = [Patch { centre: clue, mask: 0 }; 8];
        for d in rest.directions() {
            touched[d] = frame.patch(around[d], |other| self.unvisited[other] != 0);
        }
        while let Some(first) = rest.directions().next() {
            let clues = touched[first].bitboard_toward(first);
            let alike = rest.directions().filter(|&d| touched[d].bitboard_toward(d) == clues);
            let cells = Patch { centre: clue, mask: alike.fold(0, |mask, d| mask | 1 << d) };
            rest.mask &= !cells.mask;
            self.visit(cells, touched[first]);
        }
    }

    fn visit(&mut self, cells: Patch, clues: Patch) {
        let frame = &self.knowledge.frame;
        for spot in frame.spots(cells) {
            for (direction, other) in frame.around(spot).into_iter().enumerate() {
                self.unvisited[other] &= !(0x80 >> direction);
            }
        }
        let start = self.touches.len();
        for clue in frame.spots(clues) {
            let (slot, brings) = match self.slots.iter().position(|&held| held == Some(clue)) {
                Some(slot) => (slot, 0),
                None => (self.claim_slot(clue), self.knowledge.need(clue)),
            };
            let room = self.unvisited[clue].count_ones() as usize;
            self.touches.push(Touch { slot, brings, room });
        }
        for touch in self.touches[start..].iter().filter(|touch| touch.room == 0) {
            self.slots[touch.slot] = None;
        }
        self.groups.push(Group { cells, touches: start..self.touches.len() });
    }

    fn claim_slot(&mut self, clue: Spot) -> usize {
        let slot = self.slots.iter().position(Option::is_none).unwrap_or_else(|| {
            self.slots.push(None);
            self.slots.len() - 1
        });
        self.slots[slot] = Some(clue);
        slot
    }
}
