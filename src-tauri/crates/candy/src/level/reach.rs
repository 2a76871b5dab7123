//! Checks that a board's shape can be played to the end with plain matches alone.

use super::{LevelError, LevelFault, Line};
use crate::Board;
use crate::bits::{Bits, STRIDE};

pub(super) fn check(board: &Board, rows: &[Line]) -> Result<(), LevelError> {
    if is_cramped(board) {
        return Err(LevelFault::Cramped.on(rows[0].0));
    }
    let refuse = |cells: Bits, fault: fn(usize) -> LevelFault| match cells.first() {
        Some(spot) => Err(fault(spot % STRIDE + 1).on(rows[spot / STRIDE].0)),
        None => Ok(()),
    };
    refuse(out_of_reach(board), LevelFault::OutOfReach)?;
    if board.ingredients().any() {
        refuse(board.ingredients() & board.exits, LevelFault::AlreadyDown)?;
        refuse(perches(board.open), LevelFault::Strands)?;
    }
    Ok(())
}

/// The cells that refills get to, and that are therefore always full.
fn supplied(open: Bits, obstacles: Bits) -> Bits {
    (open - obstacles).iter().fold(Bits::NONE, |supplied, spot| {
        let above = (open & Bits::column_of(spot) & Bits::before(spot)).last();
        let slides_in = (supplied.on(STRIDE - 1) | supplied.on(STRIDE + 1)).has(spot);
        if slides_in || above.is_none_or(|above| supplied.has(above)) {
            supplied | Bits::at(spot)
        } else {
            supplied
        }
    })
}

/// Whether ingredients, wherever they lie, could leave no two loose candies side by side.
fn is_cramped(board: &Board) -> bool {
    let loose = supplied(board.open, board.obstacles());
    let pairs = loose.line_starts(2, 1).len() + loose.line_starts(2, STRIDE).len();
    pairs <= 4 * board.ingredients().len()
}

/// The cells in a line of three `candies` that a swap of two `loose` ones can complete.
fn matchable(candies: Bits, loose: Bits) -> Bits {
    let mut cells = Bits::NONE;
    for step in [1, STRIDE] {
        for start in candies.line_starts(3, step).iter() {
            let line = Bits::at(start + step).spread(step);
            if ((line & loose).with_neighbours() & (loose - line)).any() {
                cells |= line;
            }
        }
    }
    cells
}

/// Breaks every obstacle that a match can get at, again and again. Returns what none can.
fn out_of_reach(board: &Board) -> Bits {
    let (mut cages, mut frosting) = (board.cages, board.frosting.cells());
    loop {
        let loose = supplied(board.open, cages | frosting);
        let matched = matchable(loose | cages, loose);
        let broken = (cages & matched) | (frosting & matched.with_neighbours());
        if !broken.any() {
            return board.open - matched;
        }
        cages -= broken;
        frosting -= broken;
    }
}

/// The cells that no match can clear while an ingredient rests on them.
fn perches(open: Bits) -> Bits {
    let strands = |ingredient: usize| {
        let perch = (open & Bits::under(ingredient)).first()?;
        let rest = open - Bits::at(ingredient);
        (!matchable(rest, rest).has(perch)).then_some(perch)
    };
    open.iter().filter_map(strands).collect()
}
