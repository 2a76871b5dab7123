//! Learn: lessons and drills, which the Minesweeper session plays in slots of their own.

mod deal;
mod drill_stats;
mod map;
mod start;
mod view;

pub(super) use self::deal::{ExerciseDeal, Topic};
pub use self::map::LearnMap;
pub use self::start::{start_drill, start_lesson};
pub(super) use self::view::ExerciseView;
