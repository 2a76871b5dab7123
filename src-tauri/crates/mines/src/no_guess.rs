//! Boards that logic can finish from the first open.

use bonbomb_dice::{Dice, Seed};

use crate::playthrough::Playthrough;
use crate::repair::repair;
use crate::{Error, Layout, Level, Step};

/// Boards up to Expert's size and density are drawn by rejection.
const EXPERT_CELLS: usize = 30 * 16;
const EXPERT_MINES: usize = 99;

/// One Expert deal in six is solvable, and far more than one in this many of any other shape.
const MAX_DEALS: usize = 20_000;

/// A layout on which `start` is a zero, and which logic can finish from there.
///
/// Up to Expert's size and density it is the first solvable deal in the seed's stream, and so is
/// uniform over all solvable layouts. Solvable means by complete logic, the mine count included,
/// so that deal is the same in every version. A larger or denser board is repaired instead, and
/// may differ between versions.
///
/// # Errors
/// [`Error::NoFairBoard`] if bounded work finds none, or [`Error::OffBoard`].
///
/// ```
/// use bonbomb_dice::Seed;
/// use bonbomb_mines::{Action, Game, Level, Step, no_guess_layout};
///
/// let (level, seed, start) = (Level::new(30, 16, 99)?, Seed(7), 93);
/// let layout = no_guess_layout(level, start, seed)?;
/// assert!(layout.hardest_step(start)? < Step::Guess);
///
/// let mut game = Game::new(level, seed);
/// game.lay(layout)?;
/// game.play(Action::Open { cell: start })?;
/// # Ok::<(), bonbomb_mines::Error>(())
/// ```
pub fn no_guess_layout(level: Level, start: usize, seed: Seed) -> Result<Layout, Error> {
    let (cells, mines) = (level.grid().cells(), level.mines());
    level.grid().check(start)?;
    let dice = &mut Dice::new(seed);
    let found = if cells <= EXPERT_CELLS && mines * EXPERT_CELLS <= EXPERT_MINES * cells {
        first_solvable(level, start, dice)
    } else {
        repair(level, start, dice)
    };
    // A quarter of the cells is well within what a repair manages, on boards of every shape.
    let suggested = (mines * 4 / 5).clamp(1, cells / 4);
    found.ok_or(Error::NoFairBoard { mines, suggested })
}

fn first_solvable(level: Level, start: usize, dice: &mut Dice) -> Option<Layout> {
    for _ in 0..MAX_DEALS {
        let layout = Layout::scatter(level, start, dice);
        // To skip a deal that is beyond the budget would let the budget choose the board.
        if Playthrough::new(&layout, start).finish()? != Step::Guess {
            return Some(layout);
        }
    }
    None
}
