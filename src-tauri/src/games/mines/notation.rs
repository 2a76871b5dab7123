//! Actions as they are stored: `o40` opens a cell, `f12` flags one, `q12` marks one with a
//! question, `c30` chords, and `a30` chords or else flags around the number.

use bonbomb_mines::Action;

use crate::session::Notation;

impl Notation for Action {
    fn write(self) -> String {
        match self {
            Self::Open { cell } => format!("o{cell}"),
            Self::Flag { cell } => format!("f{cell}"),
            Self::Chord { cell } => format!("c{cell}"),
            Self::Question { cell } => format!("q{cell}"),
            Self::ChordOrFlag { cell } => format!("a{cell}"),
            _ => unreachable!("every action has a notation"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (letter, cell) = text.split_at_checked(1)?;
        let cell = cell.parse().ok()?;
        match letter {
            "o" => Some(Self::Open { cell }),
            "f" => Some(Self::Flag { cell }),
            "c" => Some(Self::Chord { cell }),
            "q" => Some(Self::Question { cell }),
            "a" => Some(Self::ChordOrFlag { cell }),
            _ => None,
        }
    }
}
