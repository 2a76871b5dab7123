//! Boards that logic can finish from the first open.

use bonbomb_dice::{Dice, Seed};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::mine_moves::{move_mines_until, spread};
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
    level.grid().check(start)?;
    let dice = &mut Dice::new(seed);
    for _ in 0..deals_worth_trying(level) {
        let layout = Layout::scatter(level, start, dice);
        match Playthrough::new(&layout, start).finish() {
            Some(Step::Guess) => {}
            Some(_) => return Ok(layout),
            // To skip a deal that is beyond the budget would let the budget choose the board.
            None => return Err(none_found(level)),
        }
    }
    repaired(level, start, Step::TwoNumbers, dice)
}

/// Like [`no_guess_layout`], but its hardest step is of the given grade. If bounded work finds no
/// board so hard, as on one with very few mines, the board is easier.
///
/// It may differ between versions.
pub fn graded_layout(
    level: Level,
    start: usize,
    seed: Seed,
    grade: Grade,
) -> Result<Layout, Error> {
    level.grid().check(start)?;
    let dice = &mut Dice::new(seed);
    let mut deals = (0..deals_worth_trying(level)).map(|_| Layout::scatter(level, start, dice));
    if let Some(layout) = deals.find(|layout| grade.fits(layout, start)) {
        return Ok(layout);
    }
    let limit = if grade == Grade::Easy { Step::OneNumber } else { Step::TwoNumbers };
    let layout = repaired(level, start, limit, dice)?;
    Ok(move_mines_until(layout, start, dice, |layout| grade.fits(layout, start)))
}

/// How hard a no-guess board's hardest step is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesGrade")]
#[non_exhaustive]
pub enum Grade {
    /// One number at a time.
    Easy,
    /// Two numbers.
    Tricky,
    /// A chain or the mine count.
    Fiendish,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Tricky, Self::Fiendish];

    fn fits(self, layout: &Layout, start: usize) -> bool {
        let mut play = Playthrough::new(layout, start);
        let limit = if self == Self::Easy { Step::OneNumber } else { Step::TwoNumbers };
        let hardest = play.play_locally(limit);
        if self != Self::Fiendish {
            return play.is_won() && hardest == limit;
        }
        // To see that no mine is left takes no counting worth the name.
        let is_stuck = !play.is_won() && play.knowledge.mines_left() > 0;
        is_stuck && play.finish().is_some_and(|step| step < Step::Guess)
    }
}

fn deals_worth_trying(level: Level) -> usize {
    let cells = level.grid().cells();
    let is_within_expert =
        cells <= EXPERT_CELLS && level.mines() * EXPERT_CELLS <= EXPERT_MINES * cells;
    if is_within_expert { MAX_DEALS } else { 0 }
}

fn repaired(level: Level, start: usize, limit: Step, dice: &mut Dice) -> Result<Layout, Error> {
    let passes = MAX_CELLS_PLAYED / level.grid().cells();
    let layout = repair(level, start, limit, passes, dice).ok_or_else(|| none_found(level))?;
    Ok(spread(layout, start, limit, dice))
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
        assert_eq!(repair(level, 0, Step::TwoNumbers, 1, &mut Dice::new(Seed(0))), None);
        assert_eq!(none_found(level), Error::NoFairBoard { mines: 400, suggested: 240 });
        assert!(no_guess_layout(Level::new(30, 16, 240).unwrap(), 0, Seed(0)).is_ok());
    }
}
