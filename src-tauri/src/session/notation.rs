//! A game's actions as one short text, such as `o40@0 f12@512`: each with the game's clock in
//! milliseconds. As JSON objects they would make history three times as large.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

#[derive(Clone, PartialEq)]
pub struct Timed<A> {
    /// The game's clock when the action arrived.
    pub ms: u64,
    pub action: A,
}

pub trait Notation: Sized {
    fn write(self) -> String;
    fn read(text: &str) -> Option<Self>;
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
