//! Files that survive a crash, a kill, damage and a failing disk.

mod contest;
mod folder;
mod format;
mod journal;
mod profile;
mod recovery;
mod safe_store;
mod store;

pub use self::contest::{Contest, Order};
pub use self::folder::Folder;
pub use self::format::{Document, Format, LARGEST_NUMBER, Section};
pub use self::journal::{Journal, Reader};
pub use self::profile::{Profile, ProfileRules};
pub use self::safe_store::{RETRY_PERIOD, SafeStore};
pub use self::store::{Storage, Store};
