//! Lessons and drills: small boards on which only proved moves count.

mod exercise;
mod lesson;
mod lesson_boards;
mod own_drill;
mod picture;
mod search;

pub use exercise::{Exercise, Goal, Setup};
pub use lesson::{Lesson, Skill};
pub use own_drill::own_drill;
pub use search::drill;
