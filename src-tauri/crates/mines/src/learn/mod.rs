//! Lessons and drills: small boards on which only proved moves count.

mod exercise;
mod lesson;
mod lesson_boards;
mod picture;
mod search;

pub use exercise::{Exercise, Goal, Setup};
pub use lesson::{Lesson, Skill};
pub use search::drill;
