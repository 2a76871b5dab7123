//! What a player does, and what follows from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CandyAction")]
#[non_exhaustive]
pub enum Action {
    Swap {
        from: usize,
        to: usize,
    },
    /// After a win, plays out the remaining moves for a higher score.
    PlayOn,
}

/// One step of a move. Applied in order to the old board, a move's events give the new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "CandyEvent")]
#[non_exhaustive]
pub enum Event {
    /// A swap that is not `accepted` slides back, and nothing follows it.
    Swap {
        from: usize,
        to: usize,
        accepted: bool,
    },
    /// Comes before every wave but the first.
    Chain {
        depth: u32,
    },
    Mark {
        cells: Vec<usize>,
    },
    Clear {
        cells: Vec<usize>,
        points: u32,
    },
    /// The moves all happen at once.
    Fall {
        moves: Vec<Fall>,
    },
    Refill {
        cells: Vec<Refill>,
    },
    /// The whole board, rearranged because no swap was left.
    Shuffle {
        cells: Vec<Cell>,
    },
    End {
        won: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "CandyCell")]
#[non_exhaustive]
pub struct Cell {
    pub color: Option<Color>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Fall {
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Refill {
    pub at: usize,
    pub color: Color,
}
