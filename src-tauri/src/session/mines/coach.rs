//! Hints and odds for the game in progress.

use bonbomb_mines::{Hint, Odds, Verdict};
use parking_lot::Mutex;
use serde::Serialize;

use super::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::sitting::Snapshot;

/// An answer, with the turn of the position that it is about.
#[derive(Serialize)]
pub struct AtTurn<T> {
    turn: u64,
    #[serde(flatten)]
    answer: T,
}

/// Remembers the mines that hints have named, so that a player who never flags still gets on.
/// That is not saved: after a restart, a mine is at worst explained again.
#[derive(Default)]
pub struct Coach {
    told: Mutex<Told>,
}

#[derive(Default)]
struct Told {
    game_id: Option<GameId>,
    mines: Vec<usize>,
}

impl Coach {
    pub fn hint(&self, snapshot: Snapshot<Mines>) -> Result<AtTurn<Hint>, Error> {
        let Snapshot { turn, game: mines, record } = snapshot;
        let flags = mines.game.flags();
        if let Some(start) = mines.start() {
            return Ok(AtTurn { turn, answer: Hint::at_start(start, &flags) });
        }
        let mut told = self.told.lock();
        if told.game_id != Some(record.id) {
            *told = Told { game_id: Some(record.id), mines: Vec::new() };
        }
        let near = record.actions.last().map(|timed| timed.action.cell());
        let hint = mines.game.position().hint(&flags, &told.mines, near).ok_or(Error::GameOver)?;
        if hint.proof.verdict == Verdict::Mine {
            told.mines.extend(&hint.proof.cells);
        }
        Ok(AtTurn { turn, answer: hint })
    }
}

impl Snapshot<Mines> {
    pub fn odds(&self) -> AtTurn<Odds> {
        AtTurn { turn: self.turn, answer: self.game.game.position().odds() }
    }
}
