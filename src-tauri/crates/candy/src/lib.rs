//! The rules of Candy Match. Pure and deterministic: a game is its seed plus its actions.
//!
//! ```
//! use bonbomb_candy::{Action, Game, Target};
//! use bonbomb_dice::Seed;
//!
//! let mut game = Game::classic(Seed::from_text("example"), Target::default());
//! let (from, to) = game.board().legal_swaps().next().expect("a deal has a legal swap");
//! game.play(Action::Swap { from, to })?;
//! assert!(game.score() >= 60);
//! assert_eq!(game.moves_left(), 29);
//! # Ok::<(), bonbomb_candy::Error>(())
//! ```

mod board;
mod color;
mod error;
mod event;
mod game;
mod target;

pub use board::Board;
pub use color::Color;
pub use error::Error;
pub use event::{Action, Cell, Event, Fall, Refill};
pub use game::{Game, Status};
pub use target::Target;
