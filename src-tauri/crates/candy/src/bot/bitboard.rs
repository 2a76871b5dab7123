//! Classic in three machine words, for search. A property test holds it to the engine.
//!
//! A column is a byte, with its lowest cell in the lowest bit. A cell's colour is a number from
//! 1 to 6 written across the three words, and 0 is an empty cell.

use crate::bits::STRIDE;
use crate::matching::Swap;
use crate::wave::POINTS_PER_CANDY;
use crate::{Board, Color};

const UP: u32 = 1;
const RIGHT: u32 = 8;
const BOTTOM_ROW: u64 = 0x0101_0101_0101_0101;
const TOP_ROW: u64 = BOTTOM_ROW << 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Bitboard([u64; 3]);

/// A swap, as the lower of its two bits and the distance to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BitSwap {
    low: u32,
    step: u32,
}

/// What a move cleared.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cascade {
    pub points: u32,
    pub waves: u32,
}

fn bit_of(spot: usize) -> u32 {
    (spot % STRIDE * 8 + 7 - spot / STRIDE) as u32
}

impl From<Swap> for BitSwap {
    fn from(swap: Swap) -> Self {
        let (from, to) = (bit_of(swap.from), bit_of(swap.to));
        Self { low: from.min(to), step: from.abs_diff(to) }
    }
}

impl From<&Board> for Bitboard {
    fn from(board: &Board) -> Self {
        let mut bitboard = Self::default();
        for color in Color::ALL {
            for spot in board.colored(color).iter() {
                bitboard.put(bit_of(spot), color);
            }
        }
        bitboard
    }
}

fn each_bit(mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(bit)
    })
}

fn up(bits: u64) -> u64 {
    bits << UP & !BOTTOM_ROW
}

fn down(bits: u64) -> u64 {
    bits >> UP & !TOP_ROW
}

impl Bitboard {
    /// Candies in the given cells, drawn in the order in which the engine refills.
    pub fn drawn(cells: u64, mut draw: impl FnMut() -> Color) -> Self {
        let mut bitboard = Self::default();
        for bit in each_bit(cells) {
            bitboard.put(bit, draw());
        }
        bitboard
    }

    fn put(&mut self, bit: u32, color: Color) {
        for (place, word) in self.0.iter_mut().enumerate() {
            *word |= ((color as u64 + 1) >> place & 1) << bit;
        }
    }

    pub fn rotated(self, bits: u32) -> Self {
        Self(self.0.map(|word| word.rotate_left(bits)))
    }

    pub fn empty_cells(self) -> u64 {
        !(self.0[0] | self.0[1] | self.0[2])
    }

    /// The cells whose colour is that of the cell `distance` bits higher.
    fn alike(self, distance: u32) -> u64 {
        let [a, b, c] = self.0.map(|word| word ^ word >> distance);
        !(a | b | c | self.empty_cells())
    }

    fn matched(self) -> u64 {
        let (above, beside) = (self.alike(UP) & !TOP_ROW, self.alike(RIGHT));
        let (columns, rows) = (above & above >> UP, beside & beside >> RIGHT);
        columns | columns << UP | columns << (2 * UP) | rows | rows << RIGHT | rows << (2 * RIGHT)
    }

    pub fn swaps(self) -> impl Iterator<Item = BitSwap> {
        let [a, b, c] = self.0;
        let (mut upward, mut rightward) = (0, 0);
        for candies in [a & !b & !c, !a & b & !c, a & b, !a & !b & c, a & c, b & c] {
            // Each is the set of cells that have a candy of this colour on that side.
            let (below, above) = (up(candies), down(candies));
            let (left, right) = (candies << RIGHT, candies >> RIGHT);
            let (two_below, two_above) = (below & up(below), above & down(above));
            let (two_left, two_right) = (left & left << RIGHT, right & right >> RIGHT);
            let in_column = two_below | two_above | below & above;
            let in_row = two_left | two_right | left & right;
            upward |= candies & down(in_row | two_above) | above & (in_row | two_below);
            rightward |=
                candies & (in_column | two_right) >> RIGHT | right & (in_column | two_left);
        }
        let along = |lows, step| each_bit(lows).map(move |low| BitSwap { low, step });
        along(upward, UP).chain(along(rightward, RIGHT))
    }

    /// Plays a swap to the end. After each wave `refill` is shown the empty cells, and gives a
    /// board to take their candies from.
    pub fn play(&mut self, swap: BitSwap, mut refill: impl FnMut(u64) -> Self) -> Cascade {
        for word in &mut self.0 {
            let differs = (*word ^ *word >> swap.step) & 1 << swap.low;
            *word ^= differs | differs << swap.step;
        }
        let mut cascade = Cascade::default();
        loop {
            let matched = self.matched();
            if matched == 0 {
                return cascade;
            }
            cascade.waves += 1;
            cascade.points += matched.count_ones() * POINTS_PER_CANDY * cascade.waves;
            self.collapse(matched);
            let empty = self.empty_cells();
            let supply = refill(empty);
            for (word, new) in self.0.iter_mut().zip(supply.0) {
                *word |= new & empty;
            }
        }
    }

    /// Each pass takes the lowest cleared cell out of every column at once.
    fn collapse(&mut self, mut cleared: u64) {
        while cleared != 0 {
            // Subtracting one from a byte sets the bits below its lowest set one. The top row is
            // set first so that no borrow leaves its byte, and stays if nothing under it goes.
            let stopped = cleared | TOP_ROW;
            let beneath = (stopped - BOTTOM_ROW) & !stopped;
            let staying = beneath | (beneath << UP & TOP_ROW & !cleared);
            self.0 = self.0.map(|word| word & staying | down(word) & !staying);
            cleared = down(cleared) & !staying;
        }
    }
}

#[cfg(test)]
mod tests {
    use bonbomb_dice::{Dice, Seed};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Game, Target};

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn it_finds_and_plays_every_swap_as_the_engine_does(seed: u64) {
            let mut position = Game::classic(Seed(seed), Target::default()).position().clone();
            let mut dice = Dice::new(Seed(!seed));
            while position.moves_left > 0 && position.board.is_playable() {
                let before = Bitboard::from(&position.board);
                let swaps: Vec<_> = position.board.swaps().collect();
                let mut expected: Vec<_> = swaps.iter().map(|&swap| BitSwap::from(swap)).collect();
                expected.sort_by_key(|swap| (swap.step, swap.low));
                prop_assert_eq!(before.swaps().collect::<Vec<_>>(), expected);
                for &swap in &swaps {
                    let engine = position.after(swap, Some(&mut dice.clone()));
                    let (mut fast, mut dice) = (before, dice.clone());
                    let refill = |cells| Bitboard::drawn(cells, || Color::draw(&mut dice, 6));
                    prop_assert_eq!(fast.play(swap.into(), refill).points, engine.score - position.score);
                    prop_assert_eq!(fast, Bitboard::from(&engine.board));
                }
                position = position.after(swaps[dice.below(swaps.len())], Some(&mut dice));
            }
        }
    }
}
