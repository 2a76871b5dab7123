//! Learn's path, and the start of its lessons and drills. They are played in slots of their own.

mod drill_stats;
mod map;
mod start;

pub use self::map::LearnMap;
pub use self::start::{start_drill, start_lesson};
