//! The replay files of Minesweeper programs. It reads AVF, RMV, EVF and RAWVF, and writes the last two.
//!
//! A file holds presses, releases and pointer positions. The classic mouse rules turn those into a
//! [`Replay`], which holds the engine's actions.
//!
//! ```
//! use bonbomb_replays::Replay;
//!
//! let file = "RawVF_Version: Rev6
//!     Width: 5\nHeight: 5\nMines: 1
//!     Board:\n*0000\n00000\n00000\n00000\n00000
//!     Events:\n0.00 lc (70 70)\n0.05 lr (70 70)";
//! let replay = Replay::read(file.as_bytes())?;
//! assert_eq!(replay.moves[0].action.cell(), 24);
//! assert_eq!(Replay::read(&replay.to_evf())?, replay);
//! # Ok::<(), bonbomb_replays::Error>(())
//! ```

mod avf;
mod bytes;
mod error;
mod evf;
mod format;
mod mouse_rules;
mod rawvf;
mod recording;
mod replay;
mod rmv;
mod synthesis;
mod timestamp;
mod track;

pub use error::Error;
pub use format::Format;
pub use replay::{Move, Replay};
pub use track::{Sample, Track};
