use std::fmt;

use bonbomb_dice::Dice;

use crate::{Cell, Color, Error, Fall, Refill};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;
/// About one shuffle in ten has no match, so this many fail only on a lopsided set of candies.
const SHUFFLE_TRIES: usize = 200;

/// The candies that the player sees. It knows nothing of the refills to come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board([Color; CELLS]);

impl Board {
    /// A board with no match and at least one legal swap.
    pub(crate) fn deal(dice: &mut Dice) -> Self {
        loop {
            let mut colors = [Color::Red; CELLS];
            for at in 0..CELLS {
                colors[at] = loop {
                    let color = Color::draw(dice);
                    let third = |step| colors[at - step] == color && colors[at - 2 * step] == color;
                    if !(at % SIDE >= 2 && third(1) || at / SIDE >= 2 && third(SIDE)) {
                        break color;
                    }
                };
            }
            let board = Self(colors);
            if board.is_playable() {
                return board;
            }
        }
    }

    /// The cells, row by row from the top left.
    pub fn cells(&self) -> Vec<Cell> {
        self.0.map(|color| Cell { color: Some(color) }).to_vec()
    }

    /// Every swap that makes a match, each once, with the lower index first.
    pub fn legal_swaps(&self) -> impl Iterator<Item = (usize, usize)> + '_ {
        (0..CELLS)
            .flat_map(|from| [(from, from + 1), (from, from + SIDE)])
            .filter(|&(from, to)| self.swapped(from, to).is_ok_and(|board| board.is_some()))
    }

    pub(crate) fn is_playable(&self) -> bool {
        self.legal_swaps().next().is_some()
    }

    /// The board after a swap, or `None` if the swap makes no match.
    pub(crate) fn swapped(&self, from: usize, to: usize) -> Result<Option<Self>, Error> {
        if let Some(off) = [from, to].into_iter().find(|&at| at >= CELLS) {
            return Err(Error::OffBoard(off));
        }
        if (from % SIDE).abs_diff(to % SIDE) + (from / SIDE).abs_diff(to / SIDE) != 1 {
            return Err(Error::NotAdjacent(from, to));
        }
        let mut board = self.clone();
        board.0.swap(from, to);
        Ok((board.is_matched(from) || board.is_matched(to)).then_some(board))
    }

    /// The cells in a run of three or more, in order. Where runs cross, a cell counts once.
    pub(crate) fn matches(&self) -> Vec<usize> {
        (0..CELLS).filter(|&at| self.is_matched(at)).collect()
    }

    fn is_matched(&self, at: usize) -> bool {
        let same = |step: usize, room: usize, forward: bool| {
            (1..=room)
                .map(|n| if forward { at + n * step } else { at - n * step })
                .take_while(|&other| self.0[other] == self.0[at])
                .count()
        };
        [(1, at % SIDE), (SIDE, at / SIDE)]
            .into_iter()
            .any(|(step, place)| same(step, place, false) + same(step, SIDE - 1 - place, true) >= 2)
    }

    /// Removes the `cleared` cells, lets each column fall and fills it from the top.
    pub(crate) fn collapse(
        &mut self,
        cleared: &[usize],
        dice: &mut Dice,
    ) -> (Vec<Fall>, Vec<Refill>) {
        let (mut falls, mut refills) = (Vec::new(), Vec::new());
        for x in 0..SIDE {
            let upward = (0..SIDE).rev().map(|y| y * SIDE + x);
            let mut survivors = upward.clone().filter(|at| !cleared.contains(at));
            for to in upward {
                match survivors.next() {
                    Some(from) if from == to => {}
                    Some(from) => {
                        self.0[to] = self.0[from];
                        falls.push(Fall { from, to });
                    }
                    None => {
                        let color = Color::draw(dice);
                        self.0[to] = color;
                        refills.push(Refill { at: to, color });
                    }
                }
            }
        }
        (falls, refills)
    }

    /// Rearranges the candies into a playable board with no match, or failing that deals afresh.
    pub(crate) fn reshuffle(&mut self, dice: &mut Dice) {
        for _ in 0..SHUFFLE_TRIES {
            dice.shuffle(&mut self.0);
            if self.matches().is_empty() && self.is_playable() {
                return;
            }
        }
        *self = Self::deal(dice);
    }

    #[cfg(test)]
    pub(crate) fn from_picture(picture: &str) -> Self {
        let colors: Vec<_> = picture.chars().filter_map(Color::from_letter).collect();
        Self(colors.try_into().expect("a picture has 64 candies"))
    }
}

/// A row a line, and each candy as its colour's initial.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.0.chunks(SIDE) {
            writeln!(f, "{}", row.iter().map(|color| color.letter()).collect::<String>())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use bonbomb_dice::Seed;

    use super::*;

    #[test]
    fn crossing_runs_count_a_cell_once_and_no_run_wraps_round_the_edge() {
        let board = Board::from_picture(
            "rrrgybpp
             prgybgyb
             yrybgybg
             bybgybgy
             gbgybgyb
             ygybgybg
             bybgybgy
             gbgybgyb",
        );
        assert_eq!(board.matches(), [0, 1, 2, 9, 17]);
    }

    #[test]
    fn a_dead_board_is_reshuffled_with_the_same_candies() {
        let dead = Board::from_picture(&"rbgyrbgy gyrbgyrb ".repeat(4));
        assert!(!dead.is_playable());
        let mut board = dead.clone();
        board.reshuffle(&mut Dice::new(Seed(1)));
        assert!(board.is_playable() && board.matches().is_empty());
        let sorted = |mut board: Board| {
            board.0.sort();
            board
        };
        assert_eq!(sorted(board), sorted(dead));
    }

    #[test]
    fn candies_that_cannot_be_reshuffled_are_dealt_afresh() {
        let mut board = Board::from_picture(&"r".repeat(CELLS));
        board.reshuffle(&mut Dice::new(Seed(1)));
        assert!(board.is_playable() && board.matches().is_empty());
    }
}
