//! The games being played: their turns, clocks, records and bests, for any [`Rules`].

mod active_game;
mod any_session;
mod autosave;
mod clock;
mod game_file;
mod game_saver;
mod game_session;
mod kept_games;
mod notation;
mod opened_games;
mod record;
mod replay;
mod rules;
mod saves;
mod sessions;
mod status;

#[cfg(test)]
mod tests;

pub use self::active_game::Snapshot;
pub use self::autosave::autosave;
pub use self::game_session::{InProgress, Session};
pub use self::notation::Notation;
pub use self::record::{Advice, MOST_ACTIONS, Record, seed_of};
pub use self::replay::{Replay, replays};
pub use self::rules::{Figures, Rules, Versioned};
pub use self::saves::Saves;
pub use self::sessions::{AnySession, Sessions};
pub use self::status::{AtTurn, GameStatus, Stage, WireEvent};
