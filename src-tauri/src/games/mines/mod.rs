//! Minesweeper around its engine: deals, views, advice, analysis, Learn, codes and files.

pub mod advice;
pub mod analysis;
mod board;
mod code;
mod deal;
mod error;
mod exercise_deal;
mod exercise_view;
mod finished;
pub mod learn;
pub mod mbf;
mod notation;
pub mod pointer;
pub mod progress;
pub mod records;
pub mod replay_files;
mod review;
mod rules;
mod start;
pub mod studies;
mod view;

pub use self::code::MinesCode;
pub use self::review::{MinesReview, review};
pub use self::rules::{Mines, STANDARD_SLOT};
pub use self::start::{MinesSetup, check, open_code, start};
pub use self::view::{MinesReply, MinesTool, MinesView};
