//! Candy Match around its engine: modes, views, advice, notation and codes.

pub mod advice;
mod code;
mod error;
mod map;
pub mod medals;
mod mode;
mod modes;
mod notation;
pub mod records;
mod rules;
mod start;
#[cfg(test)]
mod version_tests;
mod view;

pub use self::code::CandyCode;
#[cfg(test)]
pub use self::code::PuzzleName;
pub use self::map::CandyMap;
pub use self::modes::{CandyCategory, CandyMode, CandySetup};
pub use self::rules::Candy;
pub use self::start::{open_code, start, switch};
pub use self::view::{CandyReply, CandyView};
