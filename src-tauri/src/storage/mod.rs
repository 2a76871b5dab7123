//! Files that survive a crash, a kill, damage and a failing disk.

mod folder;
mod format;
mod journal;
mod profile;
mod recovery;
mod safe_store;

pub use self::folder::Folder;
pub use self::format::{Format, LARGEST_NUMBER, Section};
pub use self::journal::{Journal, Reader};
pub use self::profile::{Contest, Profile};
pub use self::safe_store::{RETRY_PERIOD, SafeStore};
