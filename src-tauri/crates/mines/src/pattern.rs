//! The names that players have for deductions.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Step;
use crate::solver::{Knowledge, Local, Spot};

/// From the simplest to the hardest. What a number *needs* is the number less the proven mines
/// that it touches. A *wall* is a straight line of covered cells beside a line of numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesPattern")]
#[non_exhaustive]
pub enum Pattern {
    /// A number needs every cell that it has left.
    AllMines,
    /// A number has all its mines.
    AllSafe,
    OneOne,
    OneTwo,
    /// Two numbers along a wall that touch proven mines, and need one more each.
    OneOneReduced,
    OneTwoReduced,
    OneTwoOne,
    OneTwoTwoOne,
    /// Two numbers side by side share the cells to the left and right of one of them.
    Hole,
    /// Two numbers side by side share two cells of a wall, and one also has cells off that wall.
    Corner,
    /// Two numbers side by side share three or four cells.
    Triangle,
    /// Any other two numbers.
    Overlap,
    Chain,
    MineCount,
}

impl Pattern {
    pub const ALL: [Self; 14] = [
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneOneReduced,
        Self::OneTwoReduced,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Corner,
        Self::Triangle,
        Self::Overlap,
        Self::Chain,
        Self::MineCount,
    ];

    pub fn step(self) -> Step {
        match self {
            Self::AllMines | Self::AllSafe => Step::OneNumber,
            Self::Chain => Step::Chain,
            Self::MineCount => Step::MineCount,
            _ => Step::TwoNumbers,
        }
    }

    pub(crate) fn of(knowledge: &Knowledge, local: Local) -> Self {
        let (more, fewer) = (local.mines.centre, local.safe.centre);
        if more == fewer {
            return if local.mines.is_empty() { Self::AllSafe } else { Self::AllMines };
        }
        Pair::side_by_side(knowledge, fewer, more).map_or(Self::Overlap, |pair| pair.name())
    }
}

/// A cell's place from a pair's first number: along the pair, and across it.
type Place = (isize, isize);

/// Two numbers side by side, turned so that one is at `(0, 0)`, and at `(1, 0)` the one that
/// needs as many mines or more.
struct Pair<'a> {
    knowledge: &'a Knowledge,
    first: Spot,
    /// The step from the first number to the second, on the board.
    along: (isize, isize),
}

impl<'a> Pair<'a> {
    fn side_by_side(knowledge: &'a Knowledge, first: Spot, second: Spot) -> Option<Self> {
        let leads_to_second = |&(dx, dy): &_| knowledge.frame.shifted(first, dx, dy) == second;
        let along = [(1, 0), (-1, 0), (0, 1), (0, -1)].into_iter().find(leads_to_second)?;
        Some(Self { knowledge, first, along })
    }

    fn name(&self) -> Pattern {
        let (first, second) = (self.cells_of(0), self.cells_of(1));
        let shared: Vec<_> = first.iter().filter(|place| second.contains(place)).collect();
        match shared[..] {
            [_, _, _, ..] => Pattern::Triangle,
            [(one, _), (other, _)] if one == other => Pattern::Hole,
            [&(_, wall), &(_, other)] if wall == other => self.name_along(wall),
            _ => Pattern::Overlap,
        }
    }

    /// For numbers that share two cells of the wall on one side.
    fn name_along(&self, wall: isize) -> Pattern {
        let is_two_on_wall = |x| {
            self.need(x) == Some(2) && self.cells_of(x) == [(x - 1, wall), (x, wall), (x + 1, wall)]
        };
        if self.need(0) == Some(1) && is_two_on_wall(1) {
            if self.need(2) == Some(1) {
                return Pattern::OneTwoOne;
            }
            if is_two_on_wall(2) && self.need(3) == Some(1) {
                return Pattern::OneTwoTwoOne;
            }
        }
        let cells = [self.cells_of(0), self.cells_of(1)].concat();
        if cells.iter().any(|&(_, across)| across != wall) {
            return Pattern::Corner;
        }
        let touches_mine = |x| !self.knowledge.mines_around(self.spot((x, 0))).is_empty();
        match (self.need(0), self.need(1), touches_mine(0) || touches_mine(1)) {
            (Some(1), Some(1), false) => Pattern::OneOne,
            (Some(1), Some(1), true) => Pattern::OneOneReduced,
            (Some(1), Some(2), false) => Pattern::OneTwo,
            (Some(1), Some(2), true) => Pattern::OneTwoReduced,
            _ => Pattern::Overlap,
        }
    }

    /// What the number at `(x, 0)` needs, if one is there.
    fn need(&self, x: isize) -> Option<usize> {
        let spot = self.spot((x, 0));
        self.knowledge.is_clue(spot).then(|| self.knowledge.need(spot))
    }

    /// The undecided cells around `(x, 0)`, in order.
    fn cells_of(&self, x: isize) -> Vec<Place> {
        let around = (x - 1..=x + 1).flat_map(|x| [(x, -1), (x, 0), (x, 1)]);
        around.filter(|&place| self.knowledge.is_unknown(self.spot(place))).collect()
    }

    fn spot(&self, (along, across): Place) -> Spot {
        let (dx, dy) = self.along;
        self.knowledge.frame.shifted(self.first, along * dx + across * dy, along * dy + across * dx)
    }
}
