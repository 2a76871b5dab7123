//! A verdict on some cells, with what a sentence needs to explain it.

use serde::Serialize;
use ts_rs::TS;

use crate::Pattern;
use crate::solver::{Fact, Knowledge, Local, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesVerdict")]
pub enum Verdict {
    Safe,
    Mine,
    Guess,
}

/// A `safe` or `mine` verdict follows from the numbers in `because` and the mines in `known`
/// alone, with the mine total if the reason is the count. All three lists are in order.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "MinesProof")]
#[non_exhaustive]
pub struct Proof {
    pub verdict: Verdict,
    /// The cells that the verdict is about: at least one, and exactly one for a guess.
    pub cells: Vec<usize>,
    /// The open numbers that prove it.
    pub because: Vec<usize>,
    /// The proven mines that it leans on.
    pub known: Vec<usize>,
    pub reason: Reason,
    /// `None` only for a guess or a first open.
    pub pattern: Option<Pattern>,
}

/// The kind of deduction, and the figures for its sentence. What a number *needs* is the number
/// less the `known` mines that it touches.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[ts(rename = "MinesReason")]
#[non_exhaustive]
pub enum Reason {
    /// The mines are laid after the first open, so any cell is safe; or the board names a start.
    FirstOpen,
    /// Safe: the `number` has all its mines. Mine: it `needs` as many as it has cells left.
    #[non_exhaustive]
    OneNumber { number: u8, needs: usize },
    /// Two numbers overlap in the `shared` cells. The one at `more` needs `moreNeeds` mines and
    /// has only `moreAlone` cells to itself; the one at `fewer` needs `fewerNeeds`, which is
    /// exactly the difference.
    ///
    /// Safe: `more` must put at least `fewerNeeds` mines in the shared cells. That is all that
    /// `fewer` needs, so its other cells are safe. (`moreAlone` may be zero.)
    ///
    /// Mine: `fewer` allows at most `fewerNeeds` mines in the shared cells, so the cells that
    /// `more` has to itself are all mines.
    #[non_exhaustive]
    TwoNumbers {
        more: usize,
        more_number: u8,
        more_needs: usize,
        more_alone: usize,
        fewer: usize,
        fewer_number: u8,
        fewer_needs: usize,
        shared: Vec<usize>,
    },
    /// Every way to satisfy the numbers in `because` agrees about the cells.
    Chain,
    /// `minesLeft` mines are not `known`, and every way to place exactly that many agrees about
    /// the cells. `elsewhere` counts the undecided cells that touch no number in `because`,
    /// which may be empty.
    #[non_exhaustive]
    MineCount { mines_left: usize, elsewhere: usize },
    /// No cell is certainly safe. `risk` is the chance that this one is a mine, which may be above
    /// the `lowestRisk` on the board where it gives a better chance of winning. Unless `exact`,
    /// both are estimates, and a safe cell may have been missed.
    #[non_exhaustive]
    Guess { risk: f64, lowest_risk: f64, exact: bool },
}

impl Proof {
    /// A verdict on one cell that rests on no number.
    pub(super) fn bare(verdict: Verdict, cell: usize, reason: Reason) -> Self {
        Self {
            verdict,
            cells: vec![cell],
            because: Vec::new(),
            known: Vec::new(),
            reason,
            pattern: None,
        }
    }

    pub(super) fn new(
        knowledge: &Knowledge,
        is_mine: bool,
        cells: impl IntoIterator<Item = Spot>,
        clues: &[Spot],
        (reason, pattern): (Reason, Pattern),
    ) -> Self {
        let frame = &knowledge.frame;
        let known = if matches!(reason, Reason::MineCount { .. }) {
            frame.cells(knowledge.spots(Fact::Mine))
        } else {
            frame.cells(clues.iter().flat_map(|&clue| frame.spots(knowledge.mines_around(clue))))
        };
        let verdict = if is_mine { Verdict::Mine } else { Verdict::Safe };
        let (cells, because) = (frame.cells(cells), frame.cells(clues.iter().copied()));
        Self { verdict, cells, because, known, reason, pattern: Some(pattern) }
    }

    /// The proof of a local deduction's mines, or of its safe cells.
    pub(super) fn local(knowledge: &Knowledge, local: Local, is_mine: bool) -> Self {
        let frame = &knowledge.frame;
        let (more, fewer) = (local.mines.centre, local.safe.centre);
        let number = |clue| (knowledge.need(clue) + knowledge.mines_around(clue).len()) as u8;
        let reason = if more == fewer {
            Reason::OneNumber { number: number(more), needs: knowledge.need(more) }
        } else {
            let mut shared = knowledge.unknown_around(more);
            shared.mask &= !local.mines.mask;
            Reason::TwoNumbers {
                more: frame.cell(more),
                more_number: number(more),
                more_needs: knowledge.need(more),
                more_alone: local.mines.len(),
                fewer: frame.cell(fewer),
                fewer_number: number(fewer),
                fewer_needs: knowledge.need(fewer),
                shared: frame.cells(frame.spots(shared)),
            }
        };
        let cells = frame.spots(if is_mine { local.mines } else { local.safe });
        Self::new(
            knowledge,
            is_mine,
            cells,
            &[more, fewer],
            (reason, Pattern::of(knowledge, local)),
        )
    }
}
