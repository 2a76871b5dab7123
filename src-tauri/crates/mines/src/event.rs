//! What a player does, and what follows from it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "MinesAction")]
#[non_exhaustive]
pub enum Action {
    Open {
        cell: usize,
    },
    Flag {
        cell: usize,
    },
    Chord {
        cell: usize,
    },
    /// Toggles a question mark, which takes the place of a flag and has no effect on play.
    Question {
        cell: usize,
    },
    /// A chord, or else flags on the number's covered neighbours if they must all be mines.
    ChordOrFlag {
        cell: usize,
    },
}

impl Action {
    pub fn cell(self) -> usize {
        let (Self::Open { cell }
        | Self::Flag { cell }
        | Self::Chord { cell }
        | Self::Question { cell }
        | Self::ChordOrFlag { cell }) = self;
        cell
    }
}

/// Nothing before `End` gives the layout away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
#[ts(rename = "MinesEvent")]
#[non_exhaustive]
pub enum Event {
    /// The cells opened, in the order that the flood reached them.
    Reveal {
        cells: Vec<Revealed>,
    },
    Flag {
        at: usize,
        on: bool,
    },
    /// A cell that is opened loses its question mark without this event.
    Question {
        at: usize,
        on: bool,
    },
    /// In an exercise, a move that was refused. `risk` is the cell's chance of being a mine.
    #[non_exhaustive]
    Unproved {
        at: usize,
        risk: Chance,
    },
    /// A win flags all the `mines`. After a loss, `exploded` holds those that were opened.
    #[non_exhaustive]
    End {
        won: bool,
        mines: Vec<usize>,
        exploded: Vec<usize>,
        #[serde(rename = "threeBv")]
        three_bv: usize,
    },
}

impl Event {
    pub(crate) fn revealed(&self) -> &[Revealed] {
        if let Self::Reveal { cells } = self { cells } else { &[] }
    }
}

/// From 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Chance(pub(crate) f64);

/// It is never NaN.
impl Eq for Chance {}

impl From<Chance> for f64 {
    fn from(chance: Chance) -> Self {
        chance.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Revealed {
    pub at: usize,
    pub count: u8,
}

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesCell")]
pub enum Cell {
    Covered,
    Flag,
    #[serde(untagged)]
    Open(u8),
}
