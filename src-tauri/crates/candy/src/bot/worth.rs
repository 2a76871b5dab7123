//! How good a Journey position looks. Clearing one ordinary candy is worth about 10.

use crate::bits::{Bits, STRIDE};
use crate::{Board, GoalKind, Position};

/// Points count for a little in every level, since stars go by them.
const POINTS_PER_UNIT: u32 = 60;

/// Rises to about zero as the goals are met and the obstacles broken.
pub(super) fn progress(position: &Position) -> i64 {
    i64::from(position.score / POINTS_PER_UNIT) - work_left(position)
}

/// Progress, and what the specials promise. They never promise as much as the work that is left,
/// or a bot would hoard them for ever.
pub(super) fn prospects(position: &Position) -> i64 {
    let work = work_left(position);
    i64::from(position.score / POINTS_PER_UNIT) - work + potential(&position.board).min(work / 2)
}

fn work_left(position: &Position) -> i64 {
    let board = &position.board;
    let goals = position.goals().map(|goal| match goal.kind {
        GoalKind::Score => goal.left() / 6,
        GoalKind::Collect => goal.left() * 25,
        GoalKind::Candies => goal.left() * 10,
        GoalKind::Jelly => goal.left() * 35 + awkward_jelly(board) * 20,
        GoalKind::Ingredients => goal.left() * 60 + under_ingredients(board) * 60,
    });
    let obstacles = board.frosting.total_in(board.open) * 22 + board.cages.len() * 30;
    i64::from(goals.sum::<u32>() + obstacles)
}

fn potential(board: &Board) -> i64 {
    let specials = board.specials();
    let pairs = specials.line_starts(2, 1) | specials.line_starts(2, STRIDE);
    i64::from(specials.len() * 75 + board.bombs().len() * 125 + u32::from(pairs.any()) * 120)
}

/// Jelly along an edge lies in fewer lines, and jelly in a corner in fewer still.
fn awkward_jelly(board: &Board) -> u32 {
    let inner = |step| board.open.on(step) & board.open.back(step);
    board.jelly.total_in(board.open - inner(1)) + board.jelly.total_in(board.open - inner(STRIDE))
}

/// How many clearings lie between the ingredients and their exits.
fn under_ingredients(board: &Board) -> u32 {
    let in_the_way = |spot| {
        (Bits::under(spot) & board.candies()).len() + board.frosting.total_in(Bits::under(spot)) * 2
    };
    board.ingredients().iter().map(in_the_way).sum()
}
