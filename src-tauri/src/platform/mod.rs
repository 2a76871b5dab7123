//! What comes from Tauri or differs by system.
//!
//! `graphics.rs` and `memory.rs` belong to the desktop program alone, so `main.rs` declares them.

mod announcer;
mod chosen_file;
mod events;
mod offered_files;
mod storage;
pub mod window;

pub use self::announcer::Announcer;
pub use self::chosen_file::{ChosenPath, Files};
#[cfg(test)]
pub use self::events::PageEvent;
pub use self::offered_files::OfferedFiles;
pub use self::storage::{open_storage, start_saving};
