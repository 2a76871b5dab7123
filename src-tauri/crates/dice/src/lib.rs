//! Seeded randomness that gives the same deal on every device and in every version.
//!
//! Stored games are replayed from their seed, so nothing here may ever change its output.
//! That is why the generator is a named one, and why ranges and shuffles are done here:
//! `rand` reserves the right to change its own.
//!
//! ```
//! use bonbomb_dice::{Dice, Seed};
//!
//! let mut dice = Dice::new(Seed::from_text("any string"));
//! assert!(dice.below(6) < 6);
//! ```

use std::num::ParseIntError;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// All that is random about a deal. In JSON it is 16 hex digits, since JavaScript would round
/// a number of this size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Seed(pub u64);

impl Seed {
    /// The seed that any text stands for: its 64-bit FNV-1a hash.
    pub fn from_text(text: &str) -> Self {
        Self(text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        }))
    }
}

impl From<Seed> for String {
    fn from(seed: Seed) -> Self {
        format!("{:016x}", seed.0)
    }
}

impl TryFrom<String> for Seed {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&hex, 16).map(Self)
    }
}

/// A stream of fair draws from a [`Seed`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// A uniform draw from `0..bound`, by Lemire's method.
    ///
    /// # Panics
    /// If `bound` is zero.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "there is nothing to draw from");
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let fraction = product as u64;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Draws `count` of the items uniformly and moves them to the front (Fisher–Yates).
    ///
    /// # Panics
    /// If there are fewer than `count` items.
    pub fn choose<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a mut [T] {
        for place in 0..count {
            items.swap(place, place + self.below(items.len() - place));
        }
        &mut items[..count]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.choose(items, items.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_hashes_as_published_for_fnv_1a() {
        assert_eq!(Seed::from_text(""), Seed(0xcbf2_9ce4_8422_2325));
        assert_eq!(Seed::from_text("foobar"), Seed(0x8594_4171_f739_67e8));
    }

    #[test]
    fn the_stream_never_changes() {
        let mut dice = Dice::new(Seed::from_text("bonbomb"));
        let draws: [usize; 6] = std::array::from_fn(|_| dice.below(1000));
        assert_eq!(draws, [593, 782, 336, 139, 918, 281]);
    }
}
