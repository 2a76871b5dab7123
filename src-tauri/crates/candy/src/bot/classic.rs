//! The strong bot in Classic: short imagined games on bitboards.

use std::sync::LazyLock;

use bonbomb_dice::{Dice, Seed};

use super::bitboard::{BitSwap, Bitboard};
use super::race::race;
use super::{Effort, imagined_seed};
use crate::matching::Swap;
use crate::{Color, Position};

/// How many moves are imagined after the one being judged.
const FOLLOW_UPS: u32 = 2;
const SAMPLES: u32 = 500;
const SUPPLY_BITS: u32 = 10;

/// Boards of random candies. A whole wave is refilled by masking one, with no draw for each cell.
static SUPPLY: LazyLock<Vec<Bitboard>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed::from_text("imagined refills"));
    let board = |_| Bitboard::drawn(u64::MAX, || Color::draw(&mut dice, Color::ALL.len()));
    (0..1 << SUPPLY_BITS).map(board).collect()
});

/// One imagined future of a swap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    /// What the swap itself scored.
    pub points: u32,
    /// That, and what the best follow-ups in sight would.
    pub value: u32,
}

pub(crate) struct Rollouts<'a> {
    position: &'a Position,
    board: Bitboard,
}

impl<'a> Rollouts<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, board: Bitboard::from(&position.board) }
    }

    /// What a swap scores in one future, with no follow-up.
    pub fn points(&self, swap: Swap, future: u32) -> u32 {
        self.play(swap, future, 0).points
    }

    pub fn outcome(&self, swap: Swap, future: u32) -> Outcome {
        self.play(swap, future, FOLLOW_UPS.min(self.position.moves_left - 1))
    }

    fn play(&self, swap: Swap, future: u32, follow_ups: u32) -> Outcome {
        let mut dice = Dice::new(Seed(imagined_seed(self.position, future)));
        let mut refill = |_| {
            let pick = dice.below(SUPPLY.len() * 64);
            SUPPLY[pick / 64].rotated(pick as u32 % 64)
        };
        let mut board = self.board;
        let points = board.play(swap.into(), &mut refill).points;
        let mut value = points;
        for left in (0..follow_ups).rev() {
            let Some((swap, promise)) = most_promising(board) else { break };
            // Counting the promise, not one lucky or unlucky result, keeps the noise down.
            value += promise;
            if left > 0 {
                board.play(swap, &mut refill);
            }
        }
        Outcome { points, value }
    }
}

/// The best swap by what is in sight, with an estimate of its points: those it makes with no
/// refill, and a share for the chains that each new candy may add at that depth.
fn most_promising(board: Bitboard) -> Option<(BitSwap, u32)> {
    let promise = |swap| {
        let mut board = board;
        let cascade = board.play(swap, |_| Bitboard::default());
        (swap, cascade.points + board.empty_cells().count_ones() * (cascade.waves + 2) * 4)
    };
    board.swaps().map(promise).max_by_key(|&(_, promise)| promise)
}

pub(super) fn best_swap(position: &Position, effort: Effort) -> Option<Swap> {
    let rollouts = Rollouts::new(position);
    let value = |swap, future| i64::from(rollouts.outcome(swap, future).value);
    race(position.board.swaps(), 1, SAMPLES * effort as u32, value).first().copied()
}
