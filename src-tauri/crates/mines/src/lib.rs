//! The rules of Minesweeper. Pure and deterministic: a game is its layout plus its actions.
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

mod error;
mod event;
mod game;
mod grid;
mod layout;
mod level;

pub use error::Error;
pub use event::{Action, Cell, Event, Revealed};
pub use game::{Game, Status};
pub use grid::Grid;
pub use layout::Layout;
pub use level::Level;
