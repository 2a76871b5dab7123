//! Boards that logic can finish from the first open.

use bonbomb_dice::{Dice, Seed};

use crate::playthrough::Playthrough;
use crate::repair::repair;
use crate::{Error, Layout, Level, Step};

/// Boards up to Expert's size and density are drawn by rejection.
const EXPERT_CELLS: usize = 30 * 16;
const EXPERT_MINES: usize = 99;

/// The bound on work. About one Expert deal in six is solvable; on narrow boards, fewer are.
const MAX_DEALS: usize = 20_000;

/// The bound on a repair's work: its passes, times the cells in each.
const MAX_CELLS_PLAYED: usize = 3_000_000;

/// A layout on which `start` is a zero, and which logic can finish from there.
///
/// Up to Expert's size and density it is the first solvable deal in the seed's stream, and so is
/// uniform over all solvable layouts. Solvable means by complete logic, the mine count included,
/// so that deal is the same in every version. A larger or denser board is repaired instead, and
/// may differ between versions. So is one too narrow for the stream to hold a solvable deal soon.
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
    let cells = level.grid().cells();
    level.grid().check(start)?;
    let dice = &mut Dice::new(seed);
    if cells <= EXPERT_CELLS && level.mines() * EXPERT_CELLS <= EXPERT_MINES * cells {
        for _ in 0..MAX_DEALS {
            let layout = Layout::scatter(level, start, dice);
            match Playthrough::new(&layout, start).finish() {
                Some(Step::Guess) => {}
                Some(_) => return Ok(layout),
                // To skip a deal that is beyond the budget would let the budget choose the board.
                None => return Err(none_found(level)),
            }
        }
    }
    repair(level, start, MAX_CELLS_PLAYED / cells, dice).ok_or_else(|| none_found(level))
}

fn none_found(level: Level) -> Error {
    // Half of the cells is well within what a repair manages.
    let suggested = (level.mines() * 4 / 5).clamp(1, level.grid().cells() / 2);
    Error::NoFairBoard { mines: level.mines(), suggested }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repair_that_runs_out_of_passes_gives_no_board_and_suggests_a_count_that_works() {
        let level = Level::new(30, 16, 400).unwrap();
        assert_eq!(repair(level, 0, 1, &mut Dice::new(Seed(0))), None);
        assert_eq!(none_found(level), Error::NoFairBoard { mines: 400, suggested: 240 });
        assert!(no_guess_layout(Level::new(30, 16, 240).unwrap(), 0, Seed(0)).is_ok());
    }
}
