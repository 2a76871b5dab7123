//! A game's actions as one short text, such as `o40@0 f12@512`: each with the game's clock in
//! milliseconds. As JSON objects they would make history three times as large.

use bonbomb_candy::Action as CandyAction;
use bonbomb_mines::Action as MinesAction;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use super::record::Timed;

pub trait Notation: Sized {
    fn write(self) -> String;
    fn read(text: &str) -> Option<Self>;
}

impl Notation for CandyAction {
    fn write(self) -> String {
        match self {
            Self::Swap { from, to } => format!("s{from}-{to}"),
            Self::PlayOn => "p".into(),
            _ => unreachable!("every action has a notation"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if text == "p" {
            return Some(Self::PlayOn);
        }
        let (from, to) = text.strip_prefix('s')?.split_once('-')?;
        Some(Self::Swap { from: from.parse().ok()?, to: to.parse().ok()? })
    }
}

impl Notation for MinesAction {
    fn write(self) -> String {
        match self {
            Self::Open { cell } => format!("o{cell}"),
            Self::Flag { cell } => format!("f{cell}"),
            Self::Chord { cell } => format!("c{cell}"),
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
            _ => None,
        }
    }
}

pub fn serialize<A: Notation + Copy, S: Serializer>(
    actions: &[Timed<A>],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let words: Vec<_> =
        actions.iter().map(|timed| format!("{}@{}", timed.action.write(), timed.ms)).collect();
    serializer.serialize_str(&words.join(" "))
}

pub fn deserialize<'de, A: Notation, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<Timed<A>>, D::Error> {
    let read = |word: &str| {
        let (action, ms) = word.split_once('@')?;
        Some(Timed { action: A::read(action)?, ms: ms.parse().ok()? })
    };
    let actions: Option<_> =
        String::deserialize(deserializer)?.split_whitespace().map(read).collect();
    actions.ok_or_else(|| D::Error::custom("an action cannot be read"))
}
