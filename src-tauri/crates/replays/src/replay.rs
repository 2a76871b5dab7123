use bonbomb_mines::{Action, Layout};

use crate::{Error, Format, Track, avf, evf, mouse_rules, rawvf, rmv};

/// A finished game.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub layout: Layout,
    pub player: Option<String>,
    /// Unix time in milliseconds.
    pub started_at: Option<u64>,
    /// One for each click that players count, even if it changed nothing. The last ends the game.
    pub moves: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    /// Since the first open.
    pub ms: u32,
    pub action: Action,
    /// The pointer's path since the move before, if it was recorded.
    pub track: Option<Track>,
}

impl Replay {
    pub const MOST_BYTES: usize = 16_000_000;
    pub const MOST_EVENTS: usize = 1_000_000;
    pub const MOST_CLICKS: usize = 100_000;
    /// A longer name is cut to this many characters.
    pub(crate) const LONGEST_NAME: usize = 60;

    pub fn read(file: &[u8]) -> Result<Self, Error> {
        if file.len() > Self::MOST_BYTES {
            return Err(Error::TooLarge);
        }
        mouse_rules::play(match Format::of(file)? {
            Format::Avf => avf::read(file)?,
            Format::Rmv => rmv::read(file)?,
            Format::Evf => evf::read(file)?,
            Format::Rawvf => rawvf::read(file)?,
        })
    }

    pub fn elapsed_ms(&self) -> u32 {
        self.moves.last().map_or(0, |last| last.ms)
    }

    pub fn has_pointer(&self) -> bool {
        self.moves.iter().any(|it| it.track.is_some())
    }

    /// How a written file names its source.
    pub(crate) fn program(&self) -> String {
        let remark = if self.has_pointer() { "" } else { " (pointer path not recorded)" };
        format!("Bonbomb {}{remark}", env!("CARGO_PKG_VERSION"))
    }

    pub(crate) fn player_on_one_line(&self) -> String {
        self.player.as_deref().unwrap_or_default().replace(char::is_control, "")
    }
}
