//! Hints and odds for the game in progress.

use bonbomb_mines::{Hint, Odds, Verdict};
use parking_lot::Mutex;

use super::rules::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::{Advice, AtTurn, Session, Snapshot};

/// The mines that hints have named, so that a player who never flags still gets on.
/// They are not saved: after a restart, a mine is at worst explained again.
#[derive(Default)]
pub struct HintedMines {
    game_id: Option<GameId>,
    cells: Vec<usize>,
}

pub fn hint(session: &Session<Mines>, hinted: &Mutex<HintedMines>) -> Result<AtTurn<Hint>, Error> {
    let Snapshot { turn, game: mines, record } = session.ask_advice(Advice::Hint)?;
    let game = mines.game();
    let flags = game.flags();
    if let Some(start) = mines.deal.start_cell(game) {
        return Ok(AtTurn { turn, answer: Hint::at_start(start, &flags) });
    }
    let mut hinted = hinted.lock();
    if hinted.game_id != Some(record.id) {
        *hinted = HintedMines { game_id: Some(record.id), cells: Vec::new() };
    }
    let near = record.actions.last().map(|timed| timed.action.cell());
    let hint = game.position().hint(&flags, &hinted.cells, near).ok_or(Error::GameOver)?;
    if hint.proof.verdict == Verdict::Mine {
        hinted.cells.extend(&hint.proof.cells);
    }
    Ok(AtTurn { turn, answer: hint })
}

pub fn odds(session: &Session<Mines>) -> Result<AtTurn<Odds>, Error> {
    let Snapshot { turn, game: mines, .. } = session.ask_advice(Advice::Odds)?;
    Ok(AtTurn { turn, answer: mines.game().position().odds() })
}
