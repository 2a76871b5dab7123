//! Games of history, played through again by the same rules.

use serde::Serialize;
use ts_rs::TS;

use super::candy::CandyReply;
use super::mines::MinesReply;
use super::record::Record;
use super::rules::{Rules, Stage};
use super::sitting::Snapshot;
use super::table::Table;
use crate::error::Error;
use crate::history::{GameId, Summary};

#[derive(Serialize, TS)]
pub struct Replay {
    summary: Summary,
    code: String,
    steps: Vec<ReplayStep>,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum ReplayStep {
    Candy { action: bonbomb_candy::Action, reply: CandyReply },
    Mines { action: bonbomb_mines::Action, reply: MinesReply },
}

impl<G: Rules> Table<G> {
    /// A finished game of history, which must replay to its stored result.
    pub fn recall(&self, id: GameId) -> Result<Snapshot<G>, Error> {
        let entry = self.saves.history.finished(id)?;
        if entry.summary.game != G::KIND {
            return Err(Error::NoSuchGame);
        }
        let record: Record<G> =
            serde_json::from_str(entry.record.get()).map_err(|_| Error::GameDamaged)?;
        let game = record.replay().filter(|game| record.summary(game) == entry.summary);
        Ok(Snapshot { turn: 0, game: game.ok_or(Error::GameDamaged)?, record })
    }

    /// The game of that id, or else the current one if it is over.
    pub fn finished(&self, id: Option<GameId>) -> Result<Snapshot<G>, Error> {
        match id {
            Some(id) => self.recall(id),
            None => Some(self.snapshot()?)
                .filter(|it| it.game.stage() == Stage::Over)
                .ok_or(Error::NotOver),
        }
    }

    pub fn retry(&self, id: Option<GameId>) -> Result<G::View, Error> {
        self.start(self.finished(id)?.record.again())
    }

    pub fn replay(&self, id: GameId) -> Result<Replay, Error> {
        let Snapshot { game: end, record, .. } = self.recall(id)?;
        let mut game = G::from_deal(&record.deal)?;
        let steps = (1..).zip(&record.actions).map(|(step, timed)| {
            let events = game.play(timed.action)?;
            let reply = game.reply(record.standing(&game, step, timed.ms), events);
            Ok(G::step(timed.action, reply))
        });
        Ok(Replay {
            steps: steps.collect::<Result<_, Error>>()?,
            summary: record.summary(&end),
            code: record.code(&end).ok_or(Error::GameDamaged)?,
        })
    }

    pub fn view_at(&self, id: GameId, step: usize) -> Result<G::View, Error> {
        let mut record = self.recall(id)?.record;
        let steps = record.actions.len();
        if step > steps {
            return Err(Error::BadArguments(format!("bad `step`: the game has {steps}")));
        }
        record.actions.truncate(step);
        let game = record.replay().ok_or(Error::GameDamaged)?;
        let standing = record.standing(&game, step as u64, record.last_action_ms());
        Ok(game.view(standing, G::Controls::default()))
    }
}
