//! Boards as MBF files, which other Minesweeper programs read and write.

use std::io::Read;

use bonbomb_mines::Layout;

use super::deal::Deal;
use super::rules::Mines;
use super::view::MinesView;
use crate::error::Error;
use crate::history::{GameId, Origin};
use crate::session::{Record, Session};

pub fn open(session: &Session<Mines>, file: impl Read) -> Result<MinesView, Error> {
    let mut bytes = Vec::new();
    let mut start_of_file = file.take(Layout::MOST_MBF_BYTES as u64 + 1);
    start_of_file.read_to_end(&mut bytes).map_err(Error::CannotRead)?;
    let deal = Deal::of(&Layout::from_mbf(&bytes)?, None, false, None);
    session.start(Record::new(Origin::File, deal.under_newest_rules()))
}

/// The board of a finished game.
pub fn bytes(session: &Session<Mines>, id: GameId) -> Result<Vec<u8>, Error> {
    let finished = session.finished(Some(id))?.game;
    Ok(finished.game().layout().ok_or(Error::GameDamaged)?.to_mbf())
}
