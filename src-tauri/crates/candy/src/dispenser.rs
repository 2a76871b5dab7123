//! Machines that put a new piece in the cell beneath them.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::bits::{Bits, STRIDE};
use crate::observer::Observer;
use crate::piece::Piece;
use crate::{Board, Special};

/// Dispensers work after the first move, and then once in this many.
const PERIOD: u8 = 3;

/// What a level's dispensers give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandySupply")]
#[non_exhaustive]
pub enum Supply {
    StripedRow,
    StripedColumn,
    Wrapped,
    Homing,
    Countdown,
    Ingredient,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Dispensers {
    /// The holes that the machines stand in.
    pub cells: Bits,
    pub supply: Supply,
    /// The number that a dispensed countdown starts at.
    pub countdown: u8,
    /// The ingredients that are still to come.
    pub stock: u32,
    /// The moves that pass before the one after which they work.
    pub wait: u8,
}

impl Dispensers {
    pub fn outlets(&self) -> Bits {
        self.cells.on(STRIDE)
    }

    /// What a plain candy is turned into. It keeps its colour, so no match can come of it.
    fn next_piece(&mut self, candy: Piece) -> Option<Piece> {
        let special = |special| Piece { special: Some(special), ..candy };
        Some(match self.supply {
            Supply::StripedRow => special(Special::StripedRow),
            Supply::StripedColumn => special(Special::StripedColumn),
            Supply::Wrapped => special(Special::Wrapped),
            Supply::Homing => special(Special::Homing),
            Supply::Countdown => Piece { countdown: Some(self.countdown), ..candy },
            Supply::Ingredient => {
                self.stock = self.stock.checked_sub(1)?;
                Piece::INGREDIENT
            }
        })
    }
}

impl Board {
    /// The moves to be made before the dispensers next work, from 1. None if they have nothing left.
    pub fn dispense_in(&self) -> Option<u8> {
        let has_more = |it: &Dispensers| it.supply != Supply::Ingredient || it.stock > 0;
        self.dispensers.filter(has_more).map(|dispensers| dispensers.wait + 1)
    }

    pub(crate) fn outlets(&self) -> Bits {
        self.dispensers.map_or(Bits::NONE, |dispensers| dispensers.outlets())
    }

    /// The ingredients on the board and in the dispensers.
    pub(crate) fn ingredients_to_come(&self) -> u32 {
        self.ingredients().len() + self.dispensers.map_or(0, |dispensers| dispensers.stock)
    }

    /// A dispenser misses its turn unless the candy beneath it is plain.
    pub(crate) fn dispense(&mut self, observer: &mut impl Observer) {
        let Some(mut dispensers) = self.dispensers else { return };
        let due = if dispensers.wait == 0 { dispensers.outlets() } else { Bits::NONE };
        for spot in (due & self.plain()).iter() {
            if let Some(piece) = self.piece(spot).and_then(|candy| dispensers.next_piece(candy)) {
                self.replace(spot, piece);
                observer.dispensed(self, spot);
            }
        }
        dispensers.wait = dispensers.wait.checked_sub(1).unwrap_or(PERIOD - 1);
        self.dispensers = Some(dispensers);
    }
}
