//! A part-opened board as text, with white space between its rows.
//!
//! | Mark         | Cell                                |
//! | ------------ | ----------------------------------- |
//! | `.`, `1`–`8` | Open                                |
//! | `#`, `*`     | Covered: safe, or a mine            |
//! | `o`, `!`     | The same, for the player to resolve |
//! | `F`          | A flagged mine                      |

use crate::playthrough::Playthrough;
use crate::solver::Fact;
use crate::{Cell, Error, Game, Layout, Status};

/// Every move of an exercise is judged by the solver, so its board must be small.
const MOST_CELLS: usize = 100;

/// The game, and the cells that the player is to resolve.
pub(super) fn read(picture: &str) -> Result<(Game, Vec<usize>), Error> {
    let marks: Vec<_> = picture.split_whitespace().flat_map(str::chars).collect();
    if marks.len() > MOST_CELLS {
        return Err(Error::BadExercise);
    }
    let is_safe = |mark: char| !"*!F".contains(mark) && !mark.is_whitespace();
    let layout: Layout = picture.replace(is_safe, ".").replace(['!', 'F'], "*").parse()?;
    let state = |(cell, &mark): (usize, &char)| match mark {
        '#' | '*' | 'o' | '!' => Ok(Cell::Covered),
        'F' => Ok(Cell::Flag),
        _ if mark == open_mark(&layout, cell) => Ok(Cell::Open(layout.count(cell))),
        _ => Err(Error::BadExercise),
    };
    let cells = marks.iter().enumerate().map(state).collect::<Result<_, _>>()?;
    let targets = (0..marks.len()).filter(|&cell| "o!".contains(marks[cell])).collect();
    let game = Game::part_opened(layout, cells);
    if game.status() == Status::Playing { Ok((game, targets)) } else { Err(Error::BadExercise) }
}

/// The board as `play` has left it, with a flag on each mine that it has found.
pub(super) fn write(layout: &Layout, play: &Playthrough) -> String {
    let grid = layout.level().grid();
    let mut picture = String::new();
    for cell in 0..grid.cells() {
        if cell > 0 && cell % grid.cols() == 0 {
            picture.push(' ');
        }
        picture.push(match play.knowledge.fact(play.knowledge.frame.spot(cell)) {
            Fact::Open => open_mark(layout, cell),
            Fact::Mine => 'F',
            _ if layout.is_mine(cell) => '*',
            _ => '#',
        });
    }
    picture
}

pub(super) fn open_mark(layout: &Layout, cell: usize) -> char {
    match layout.count(cell) {
        0 => '.',
        count => char::from(b'0' + count),
    }
}
