//! No-guess boards for levels where a random deal is almost never solvable.
//!
//! A pass plays the board, and wherever it is stuck adds or removes mines so that it can go on.
//! It adds when the board is short of mines and removes when it has too many, which keeps the
//! density even. A change can spoil a deduction made earlier, so passes repeat until one needs no
//! change: that pass is the verification from scratch.
//!
//! Passes reason from one or two numbers only. Hints do that with no bound on work, so they can
//! finish these boards at any size.

use bonbomb_dice::Dice;

use crate::playthrough::Playthrough;
use crate::solver::{Fact, Spot};
use crate::{Layout, Level, Step};

/// A layout that needs no step harder than `limit`.
pub(crate) fn repair(
    level: Level,
    start: usize,
    limit: Step,
    passes: usize,
    dice: &mut Dice,
) -> Option<Layout> {
    let mut layout = Layout::scatter(level, start, dice);
    for _ in 0..passes {
        let mut pass = Pass { play: Playthrough::new(&layout, start), surplus: 0, dice };
        pass.play.play_locally(limit);
        if pass.play.is_won() {
            return Some(layout);
        }
        while !pass.play.is_won() {
            pass.unstick();
            pass.play.play_locally(limit);
        }
        layout = pass.into_layout(level, start);
    }
    None
}

struct Pass<'a> {
    play: Playthrough,
    /// How many more mines the board has than it should.
    surplus: isize,
    dice: &'a mut Dice,
}

impl Pass<'_> {
    fn unstick(&mut self) {
        if let Some(clue) = self.find(|play, spot| play.knowledge.is_clue(spot)) {
            return self.make_decisive(clue);
        }
        // Mines wall off all that is left: fill a cell behind the wall, or breach it.
        let spot = if self.surplus < 0 {
            self.find(|play, spot| {
                play.knowledge.fact(spot) == Fact::Unknown && !play.is_mine(spot)
            })
        } else {
            self.find(|Playthrough { knowledge, .. }, spot| {
                knowledge.fact(spot) == Fact::Mine && !knowledge.unknown_around(spot).is_empty()
            })
        };
        self.flip(spot.expect("a board that is not won has a safe cell behind its wall"));
    }

    /// Makes a clue's unknown cells all mines or all safe.
    fn make_decisive(&mut self, clue: Spot) {
        let knowledge = &self.play.knowledge;
        let cells = knowledge.unknown_around(clue);
        let mines = knowledge.need(clue) as isize;
        let safe = cells.len() as isize - mines;
        let fill = (self.surplus + safe).abs() < (self.surplus - mines).abs();
        for spot in knowledge.frame.spots(cells) {
            if self.play.is_mine(spot) != fill {
                self.flip(spot);
            }
        }
    }

    fn flip(&mut self, spot: Spot) {
        self.play.flip(spot);
        self.surplus += if self.play.is_mine(spot) { 1 } else { -1 };
    }

    /// The first spot that passes `test`, going round from a random one.
    fn find(&mut self, test: impl Fn(&Playthrough, Spot) -> bool) -> Option<Spot> {
        let spots = self.play.knowledge.frame.len();
        let from = self.dice.below(spots);
        (from..spots).chain(0..from).find(|&spot| test(&self.play, spot))
    }

    /// The board as this pass left it, with mines added or removed at random to restore the total.
    fn into_layout(self, level: Level, start: usize) -> Layout {
        let frame = self.play.knowledge.frame;
        let mut is_mine: Vec<_> =
            (0..level.grid().cells()).map(|cell| self.play.is_mine(frame.spot(cell))).collect();
        let mut changeable = Layout::cells_clear_of(level.grid(), start);
        changeable.retain(|&cell| is_mine[cell] == (self.surplus > 0));
        for &mut cell in self.dice.choose(&mut changeable, self.surplus.unsigned_abs()) {
            is_mine[cell] ^= true;
        }
        Layout::from_cells(level, is_mine)
    }
}
