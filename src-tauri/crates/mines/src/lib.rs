//! The rules of Minesweeper, and a solver. Pure and deterministic: a game is its layout plus its
//! actions, and every search is bounded by work, never by time.
//!
//! A [`Position`] gives hints and odds and explains a loss. [`no_guess_layout`] deals boards that
//! logic can finish. Each deduction has a [`Pattern`], which a [`Lesson`] and a [`drill`] teach.
//! A [`Review`] judges each move of a game.
//!
//! ```
//! use bonbomb_mines::{Action, Game, Layout, Status};
//!
//! let layout: Layout = "
//!     *....
//!     .....
//!     .....
//!     .....
//!     ....."
//!     .parse()?;
//! let mut game = Game::with_layout(layout);
//! game.play(Action::Open { cell: 24 })?;
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), bonbomb_mines::Error>(())
//! ```

mod advice;
mod error;
mod event;
mod game;
mod grid;
mod layout;
mod learn;
mod level;
mod mbf;
mod mine_moves;
mod no_guess;
mod pattern;
mod playthrough;
mod position;
mod repair;
mod solver;
mod three_bv;
mod zini;

pub use advice::{Hint, Loss, Move, MoveKind, Odds, Proof, Reason, Review, Verdict};
pub use error::Error;
pub use event::{Action, Cell, Chance, Event, Revealed};
pub use game::{Game, Status};
pub use grid::Grid;
pub use layout::Layout;
pub use learn::{Exercise, Goal, Lesson, Setup, Skill, drill, own_drill};
pub use level::Level;
pub use no_guess::{Grade, graded_layout, no_guess_layout};
pub use pattern::Pattern;
pub use playthrough::Step;
pub use position::Position;
