use bonbomb_mines::{Layout, Status};

use super::board::Board;
use super::rules::Mines;
use crate::error::Error;
use crate::history::GameId;
use crate::session::{Record, Session, Snapshot};

/// A game that is over, and is no lesson or drill.
pub struct Finished {
    pub layout: Layout,
    pub record: Record<Mines>,
    pub is_won: bool,
}

impl Finished {
    pub fn read(session: &Session<Mines>, id: GameId) -> Result<Self, Error> {
        let Snapshot { game: mines, record, .. } = session.finished(Some(id))?;
        let Board::Game(game) = mines.board else {
            return Err(Error::BadArguments("a lesson or a drill has no review".into()));
        };
        let layout = game.layout().ok_or(Error::GameDamaged)?.clone();
        Ok(Self { layout, record, is_won: game.status() == Status::Won })
    }
}
