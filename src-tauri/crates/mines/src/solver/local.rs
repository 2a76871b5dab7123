//! The two easiest kinds of deduction: what one number decides, and what two do.

use super::{Knowledge, Patch, Spot};

/// A deduction. Each patch lies around the number that forces it; one of them may be empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Local {
    pub mines: Patch,
    pub safe: Patch,
}

impl Local {
    /// A number that has all its mines, or that needs every cell it has left.
    #[inline]
    pub fn of_one(knowledge: &Knowledge, clue: Spot) -> Option<Self> {
        let cells = knowledge.unknown_around(clue);
        let none = Patch { mask: 0, ..cells };
        match knowledge.need(clue) {
            _ if cells.is_empty() => None,
            0 => Some(Self { mines: none, safe: cells }),
            need if need == cells.len() => Some(Self { mines: cells, safe: none }),
            _ => None,
        }
    }

    /// What `clue` decides together with each number that shares a cell with it.
    ///
    /// The shared cells count alike for both, so the difference between their needs lies in the
    /// cells that they do not share. If it takes every cell that one number has to itself, those
    /// are mines, and the cells that the other has to itself are safe.
    pub fn of_two(knowledge: &Knowledge, clue: Spot) -> impl Iterator<Item = Self> + '_ {
        let ours = knowledge.unknown_around(clue);
        let our_bits = ours.bitboard(0, 0);
        let nearby = if ours.is_empty() { 0..0 } else { 0..25 };
        nearby.filter_map(move |place| {
            let (dx, dy) = (place % 5 - 2, place / 5 - 2);
            let other = knowledge.frame.shifted(clue, dx, dy);
            if !knowledge.is_clue(other) {
                return None;
            }
            let theirs = knowledge.unknown_around(other);
            let their_bits = theirs.bitboard(dx, dy);
            if our_bits & their_bits == 0 || our_bits == their_bits {
                return None;
            }
            let (ours, theirs) = (ours.without(their_bits, 0, 0), theirs.without(our_bits, dx, dy));
            if knowledge.need(clue) == knowledge.need(other) + ours.len() {
                Some(Self { mines: ours, safe: theirs })
            } else if knowledge.need(other) == knowledge.need(clue) + theirs.len() {
                Some(Self { mines: theirs, safe: ours })
            } else {
                None
            }
        })
    }
}
