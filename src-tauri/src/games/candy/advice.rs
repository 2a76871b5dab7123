//! Hints, the list of legal swaps, and the review.

use bonbomb_candy::{Action, Chances, Hint, Review};
use serde::Serialize;
use ts_rs::TS;

use super::error::no_review;
use super::rules::Candy;
use crate::error::Error;
use crate::history::GameId;
use crate::session::{Advice, AtTurn, Session, Snapshot};

#[derive(Serialize, TS)]
pub struct CandySwaps {
    turn: u64,
    swaps: Vec<CandySwap>,
}

#[derive(Serialize, TS)]
struct CandySwap {
    from: usize,
    to: usize,
}

pub fn hint(session: &Session<Candy>) -> Result<AtTurn<Hint>, Error> {
    let Snapshot { turn, game: candy, .. } = session.ask_advice(Advice::Hint)?;
    Ok(AtTurn { turn, answer: candy.game.hint()? })
}

/// It does not make the game assisted: it tells a listener only what anyone else sees at a glance.
pub fn swaps(session: &Session<Candy>) -> Result<CandySwaps, Error> {
    let Snapshot { turn, game: candy, .. } = session.snapshot()?;
    let swaps = candy.game.board().legal_swaps().map(|(from, to)| CandySwap { from, to });
    Ok(CandySwaps { turn, swaps: swaps.collect() })
}

/// Only after the end: in mid-game it would be advice that is not recorded.
pub fn review(session: &Session<Candy>, id: Option<GameId>) -> Result<Review, Error> {
    let record = match session.finished(id) {
        Err(Error::NotOver) => return Err(no_review()),
        finished => finished?.record,
    };
    if !record.deal.mode().has_review() {
        return Err(no_review());
    }
    Ok(Review::of(record.start()?.game, record.actions.iter().map(|timed| timed.action))?)
}

/// How a finished Journey level stood at one step, counted from 0. Nothing for a swap that slid back.
pub fn chances(
    session: &Session<Candy>,
    id: GameId,
    step: usize,
) -> Result<Option<Chances>, Error> {
    let record = session.finished(Some(id))?.record;
    let game = record.game_at(step)?.game;
    match record.actions.get(step).map(|timed| timed.action) {
        _ if game.level().is_none() => Err(no_review()),
        Some(Action::Swap { from, to }) => Ok(game.chances(from, to)?),
        _ => Ok(None),
    }
}
