use super::entry::Entry;
use super::summary::Summary;

/// What history needs to know of the games.
#[derive(Clone, Copy)]
pub struct HistoryRules {
    /// Whether a summary's game and category exist.
    pub is_known: fn(&Summary) -> bool,
    /// Whether a record leads to its summary. A line where it does not is damaged.
    pub replays: fn(&Entry) -> bool,
}
