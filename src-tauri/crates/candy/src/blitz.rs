//! Blitz's clock and its multiplier.

use serde::Serialize;
use ts_rs::TS;

/// A game of Blitz, apart from its board. Times are by the game's clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyBlitz")]
#[non_exhaustive]
pub struct Blitz {
    /// It rises by one with each quick move, and falls for each wait.
    pub heat: u32,
    pub last_move_ms: u64,
    #[serde(skip)]
    pub(crate) is_over: bool,
}

impl Blitz {
    pub const LIMIT_MS: u64 = 120_000;
    /// A move is quick if it comes within this time of the last.
    pub const QUICK_MS: u64 = 2_500;
    /// So many quick moves raise the multiplier by one, and each wait of `QUICK_MS` takes one off.
    pub const MOVES_A_STEP: u32 = 3;
    pub const MOST_MULTIPLIER: u32 = 5;

    pub fn multiplier(self) -> u32 {
        1 + self.heat / Self::MOVES_A_STEP
    }

    /// As it stands at `ms`, with no move since the last.
    pub(crate) fn cooled(self, ms: u64) -> Self {
        let waits = ms.min(Self::LIMIT_MS).saturating_sub(self.last_move_ms) / Self::QUICK_MS;
        Self { heat: self.heat.saturating_sub(waits as u32 * Self::MOVES_A_STEP), ..self }
    }

    pub(crate) fn after_move(self, ms: u64) -> Self {
        let is_quick = ms.saturating_sub(self.last_move_ms) < Self::QUICK_MS;
        let most = (Self::MOST_MULTIPLIER - 1) * Self::MOVES_A_STEP;
        let heat = (self.cooled(ms).heat + u32::from(is_quick)).min(most);
        Self { heat, last_move_ms: ms, ..self }
    }
}
