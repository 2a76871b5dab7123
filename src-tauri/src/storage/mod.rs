//! Files that survive a crash, a kill, damage and a failing disk.

mod contest;
mod folder;
mod format;
mod game_files;
mod journal;
mod old_games;
mod profile;
mod recovery;
mod safe_store;
mod store;

pub use self::contest::{Contest, Order};
pub use self::folder::{Folder, remove_if_present};
pub use self::format::{Document, LARGEST_NUMBER, Section, is_default};
pub use self::game_files::GameFiles;
pub use self::journal::{Journal, Reader, Replica, Stamp, line_content};
pub use self::old_games::OldGames;
pub use self::profile::{Profile, ProfileRules};
pub use self::safe_store::RETRY_PERIOD;
pub use self::store::{Storage, Store};
