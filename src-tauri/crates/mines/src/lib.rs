//! The rules of Minesweeper, and a solver. Pure and deterministic: a game is its layout plus its
//! actions, and every search is bounded by work, never by time.
//!
//! A [`Position`] gives hints and odds and explains a loss. [`no_guess_layout`] deals boards that
//! logic can finish.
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
mod level;
mod mbf;
mod no_guess;
mod playthrough;
mod position;
mod repair;
mod solver;

pub use advice::{Hint, Loss, Odds, Proof, Reason, Verdict};
pub use error::Error;
pub use event::{Action, Cell, Event, Revealed};
pub use game::{Game, Status};
pub use grid::Grid;
pub use layout::Layout;
pub use level::Level;
pub use no_guess::no_guess_layout;
pub use playthrough::Step;
pub use position::Position;
