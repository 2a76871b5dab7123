use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::format::{self, Head};
use super::reader;
use crate::error::Error;
use crate::history::GameId;
use crate::session::Sessions;

#[derive(Serialize, TS)]
pub struct Exported {
    games: usize,
    /// Games of history that could not be read, and are not in the file, if there were any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    unreadable: Option<NonZeroUsize>,
}

pub struct Export<'a> {
    sessions: &'a Sessions,
    lost_games: usize,
}

impl<'a> Export<'a> {
    /// Refuses to replace a backup that may be the last place where a lost game is.
    pub fn prepare(
        sessions: &'a Sessions,
        open_existing: impl FnOnce() -> Result<File, Error>,
    ) -> Result<Self, Error> {
        sessions.record_results();
        let lost_games = sessions.saves.history.check();
        if lost_games > 0 && open_existing().is_ok_and(|file| has_other_games(sessions, file)) {
            return Err(Error::BackupHasLostGames);
        }
        Ok(Self { sessions, lost_games })
    }

    pub fn write(&self, to: &mut dyn Write) -> Result<Exported, Error> {
        let Self { sessions, lost_games } = *self;
        let (settings, bests) = sessions.saves.profile.export();
        let games = sessions.all.iter().map(|it| (it.name().into(), it.export().into())).collect();
        let resumed = sessions.kept_ids();
        let (mut ended, mut unreadable) = (0, lost_games);
        let entries = sessions.saves.history.entries().inspect(|entry| match entry {
            Some(entry) => ended += usize::from(entry.summary.has_ended(&resumed)),
            None => unreadable += 1,
        });
        format::write(to, &Head { settings, bests, games }, entries.flatten())?;
        Ok(Exported { games: ended, unreadable: NonZeroUsize::new(unreadable) })
    }
}

/// Whether the file is a backup with a game that history lacks.
fn has_other_games(sessions: &Sessions, file: File) -> bool {
    #[derive(Deserialize)]
    struct Named {
        id: GameId,
    }

    let mut found = false;
    // Whatever can be read of a damaged backup counts too.
    let _ = reader::read_history(file, |game| {
        let named = game.and_then(|game| serde_json::from_str(game.record.get()).ok());
        found |= named.is_some_and(|Named { id }| sessions.saves.history.summary(id).is_none());
    });
    found
}
