//! Drills cut from the player's own games.

use super::exercise::{Exercise, Goal, Setup};
use super::picture::open_mark;
use crate::solver::{Fact, Knowledge};
use crate::{Cell, Game, Layout, Pattern, Position};

/// The side of the part that is cut out, unless the board is smaller.
const SIDE: usize = 7;

/// The part of a game around `cell` as a drill: to find what could be proved about that cell, or else
/// the nearest safe one. Gives `None` if nothing could be, or if the proof does not fit the part.
///
/// A number at the cut no longer counts the mines beyond it.
pub fn own_drill(game: &Game, cell: usize) -> Option<(Pattern, Setup)> {
    let (whole, grid) = (game.layout()?, game.level().grid());
    let proof = game.position().first_step_toward(grid.check(cell).ok()?)?;

    let (cols, rows) = (grid.cols().min(SIDE), grid.rows().min(SIDE));
    let corner = |place_of: &dyn Fn(usize) -> usize, side: usize, whole_side: usize| {
        let places = || proof.because.iter().map(|&cell| place_of(cell));
        let middle = places().min()?.midpoint(places().max()?);
        Some(middle.saturating_sub(side / 2).min(whole_side - side))
    };
    let left = corner(&|cell| cell % grid.cols(), cols, grid.cols())?;
    let top = corner(&|cell| cell / grid.cols(), rows, grid.rows())?;
    let source = |cell: usize| (top + cell / cols) * grid.cols() + left + cell % cols;

    let cells = 0..cols * rows;
    let mines: Vec<_> = cells.clone().filter(|&cell| whole.is_mine(source(cell))).collect();
    let layout = Layout::new(cols, rows, &mines).ok()?;
    let state = |cell| match game.cells()[source(cell)] {
        Cell::Open(_) => Cell::Open(layout.count(cell)),
        _ => Cell::Covered,
    };
    let states: Vec<_> = cells.map(state).collect();
    let mut knowledge = Knowledge::of(&Position::new(layout.level(), &states, false));
    for clue in knowledge.clues() {
        knowledge.settle_plain_mines(clue);
    }

    let mut picture = String::new();
    for cell in 0..states.len() {
        if cell % cols == 0 {
            picture.push(' ');
        }
        let is_target = proof.cells.contains(&source(cell));
        picture.push(match (knowledge.fact(knowledge.frame.spot(cell)), layout.is_mine(cell)) {
            (Fact::Open, _) => open_mark(&layout, cell),
            (Fact::Mine, _) => 'F',
            (_, true) if is_target => '!',
            (_, true) => '*',
            _ if is_target => 'o',
            _ => '#',
        });
    }
    let setup = Setup { is_strict: true, ..Setup::new(&picture, Goal::Targets) };
    let exercise = Exercise::new(&setup).ok().filter(|it| !it.targets().is_empty())?;
    let odds = exercise.game().position().odds().odds;
    let are_certain = exercise.targets().iter().all(|&it| matches!(odds[it], Some(0.0 | 1.0)));
    (are_certain && exercise.proof()?.pattern == proof.pattern).then_some((proof.pattern?, setup))
}
