//! All of a player's data at once: exported to one file, or merged in from one.

mod export;
mod format;
mod import;
mod reader;

pub use self::export::{Export, Exported};
pub use self::import::import;
