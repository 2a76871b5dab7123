//! What every game's views and replies have in common.

use serde::Serialize;
use ts_rs::TS;

use crate::date::Date;
use crate::history::{GameId, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// No move has been made, so nothing is lost by dropping the game.
    Fresh,
    Underway,
    Over,
}

/// The fields that every view and reply has.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameStatus {
    /// Changes with every new game and every action that changes something.
    pub turn: u64,
    pub stage: Stage,
    /// Whether it is under way, or won with moves that can still be played.
    pub in_progress: bool,
    pub origin: Origin,
    pub paused: bool,
    pub elapsed_ms: u64,
    /// The best score, or the level's best time in milliseconds.
    pub best: Option<u64>,
    /// Whether this game has set a best.
    pub new_best: bool,
    pub assisted: bool,
    /// Whether this game has just dropped one in progress, which `undo_new` brings back.
    pub undoable: bool,
    pub daily: Option<Date>,
    /// Its id in history, once it is over.
    #[ts(as = "Option<String>")]
    pub id: Option<GameId>,
    /// Only once it is over, since it gives the deal away.
    pub code: Option<String>,
}

/// An engine's event on the wire, where `end` also has the share code.
#[derive(Serialize)]
pub struct WireEvent<E> {
    #[serde(flatten)]
    event: E,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

impl GameStatus {
    /// `events` are those that led here, so if the game is over the last one is `end`.
    pub fn wire_events<E>(&self, events: impl IntoIterator<Item = E>) -> Vec<WireEvent<E>> {
        let mut events: Vec<_> =
            events.into_iter().map(|event| WireEvent { event, code: None }).collect();
        if let Some(last) = events.last_mut() {
            last.code.clone_from(&self.code);
        }
        events
    }
}

/// An answer, with the turn of the position that it is about.
#[derive(Serialize, TS)]
pub struct AtTurn<T> {
    pub turn: u64,
    #[serde(flatten)]
    pub answer: T,
}
