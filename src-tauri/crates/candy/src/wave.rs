//! One wave: everything that is cleared at once, and what it scores.

use crate::bits::Bits;
use crate::matching::{Swap, matches_in};
use crate::observer::Observer;
use crate::piece::Piece;
use crate::{Board, Color, Special};

pub(crate) const POINTS_PER_CANDY: u32 = 20;
const POINTS_PER_JELLY: u32 = 100;
const POINTS_PER_OBSTACLE: u32 = 40;
const POINTS_PER_INGREDIENT: u32 = 1_000;

fn points_for_making(special: Special) -> u32 {
    match special {
        Special::StripedRow | Special::StripedColumn => 100,
        Special::Wrapped => 200,
        Special::Bomb => 300,
    }
}

/// What starts a wave.
#[derive(Clone, Copy)]
pub(crate) enum Cause {
    /// The move just made.
    Swap(Swap),
    Fall,
    /// Every special goes off.
    Finale,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Wave {
    /// The cells whose piece went, the collected ingredients among them.
    pub cleared: Bits,
    pub collected: Bits,
    /// The cells that lost a layer of jelly.
    pub jelly: Bits,
    pub frosting: Bits,
    pub cages: Bits,
    pub candies_by_color: [u32; Color::ALL.len()],
    pub points: u32,
}

impl Board {
    /// Clears a wave, if there is one.
    pub(crate) fn clear_wave(
        &mut self,
        cause: Cause,
        depth: u32,
        observer: &mut impl Observer,
    ) -> Option<Wave> {
        let (swap, set_off) = match cause {
            Cause::Swap(swap) => (Some(swap), Bits::NONE),
            Cause::Fall => (None, Bits::NONE),
            Cause::Finale => (None, self.specials()),
        };
        let matched = self.matched();
        let collected = self.ingredients() & self.exits;
        let opener = swap.and_then(|swap| self.shot_of(swap));
        if !(matched | collected | set_off).any() && opener.is_none() {
            return None;
        }
        let matched_by_color = Color::ALL.map(|color| self.colored(color) & matched);
        let hit = self.detonate(matched | set_off, opener, observer);
        let candies = hit & self.candies();
        let mut wave = Wave {
            cleared: candies | collected,
            collected,
            jelly: self.jelly.peel(hit - self.frosting.cells()),
            frosting: self.frosting.peel(hit | matched.with_neighbours()),
            cages: self.cages & hit,
            ..Wave::default()
        };
        self.cages -= hit;
        for spot in wave.cleared.iter() {
            if let Some(color) = self.take(spot).and_then(|piece| piece.color) {
                wave.candies_by_color[color as usize] += 1;
            }
        }
        wave.points = candies.len() * POINTS_PER_CANDY * depth
            + wave.jelly.len() * POINTS_PER_JELLY
            + (wave.frosting | wave.cages).len() * POINTS_PER_OBSTACLE
            + collected.len() * POINTS_PER_INGREDIENT;
        if self.makes_specials && matched.len() > 3 {
            for (color, cells) in Color::ALL.into_iter().zip(matched_by_color) {
                wave.points += self.make_specials(color, cells, swap, observer);
            }
        }
        Some(wave)
    }

    /// Leaves a special for each match that has earned one, and returns the points for them.
    fn make_specials(
        &mut self,
        color: Color,
        matched: Bits,
        swap: Option<Swap>,
        observer: &mut impl Observer,
    ) -> u32 {
        let mut points = 0;
        for found in matches_in(matched) {
            if let Some((special, spot)) = found.prize(swap) {
                self.put(spot, Piece::special(color, special));
                observer.made(self, spot, found.cells());
                points += points_for_making(special);
            }
        }
        points
    }
}
