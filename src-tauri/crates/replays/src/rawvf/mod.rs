//! RAWVF, the text that converters write: a header, the board, and a line for each event.

mod read;
mod write;

pub use self::read::{has_signature, read};
use crate::recording::Input;

const INPUTS: [(&str, Input); 9] = [
    ("mv", Input::Move),
    ("lc", Input::LeftDown),
    ("lr", Input::LeftUp),
    ("rc", Input::RightDown),
    ("rr", Input::RightUp),
    ("mc", Input::MiddleDown),
    ("mr", Input::MiddleUp),
    ("sc", Input::ShiftLeftDown),
    ("mt", Input::ToggleQuestionMarks),
];
