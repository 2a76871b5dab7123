//! What there is to say about a finished game: its figures, and why it was lost.

use bonbomb_mines::{Action, Event, Game, Loss, Status, Step};
use serde::Serialize;
use ts_rs::TS;

use super::board::Board;
use super::rules::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::{Session, Snapshot};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MinesReview {
    turn: u64,
    three_bv: usize,
    three_bv_solved: usize,
    /// Every action, including those that changed nothing.
    clicks: usize,
    /// Only for a win that took any time.
    three_bv_per_second: Option<f64>,
    /// 3BV over clicks, for a win. Chords can take it above 1.
    efficiency: Option<f64>,
    /// From the cell that the player opened first.
    hardest_step: Step,
    loss: Option<Loss>,
    /// Whether a chord lost the game, which takes a wrong flag.
    lost_by_chord: bool,
}

pub fn review(session: &Session<Mines>, id: Option<GameId>) -> Result<MinesReview, Error> {
    let Snapshot { turn, game: mines, record } = session.finished(id)?;
    let Board::Game(game) = mines.board else {
        return Err(Error::BadArguments("a lesson or a drill has no review".into()));
    };
    let Some(Event::End { won, exploded, three_bv, .. }) = game.end() else {
        return Err(Error::NotOver);
    };
    let layout = game.layout().ok_or(Error::NotOver)?;
    let actions = &record.actions;
    let (last, earlier) = actions.split_last().ok_or(Error::NotOver)?;

    let mut before_last = Game::with_layout(layout.clone());
    let mut start = None;
    for timed in earlier {
        before_last.play(timed.action)?;
        if before_last.status() != Status::Ready {
            start.get_or_insert(timed.action.cell());
        }
    }

    let per = |amount: f64| (won && amount > 0.0).then(|| three_bv as f64 / amount);
    Ok(MinesReview {
        turn,
        three_bv,
        three_bv_solved: game.three_bv_solved(),
        clicks: actions.len(),
        three_bv_per_second: per(last.ms as f64 / 1000.0),
        efficiency: per(actions.len() as f64),
        hardest_step: layout.hardest_step(start.unwrap_or(last.action.cell()))?,
        loss: before_last.position().explain_loss(&exploded),
        lost_by_chord: !won
            && matches!(last.action, Action::Chord { .. } | Action::ChordOrFlag { .. }),
    })
}
