//! All of a player's data at once: exported to one file, or merged in from one.

mod format;

use std::fs::File;
use std::io::{self, Write};

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use self::format::{Head, PastGame};
use crate::error::Error;
use crate::session::Sessions;
use crate::storage::Document;

/// An import holds no more games in memory than this.
const GAMES_A_WRITE: usize = 200;

#[derive(Serialize, TS)]
pub struct Exported {
    games: usize,
}

/// How many of each were new.
#[derive(Default, Serialize, TS)]
pub struct Imported {
    games: usize,
    bests: usize,
    /// Games in progress.
    resumed: usize,
    settings: usize,
    /// Games that do not replay, which were skipped.
    unreadable: usize,
}

pub fn export(sessions: &Sessions, to: &mut dyn Write) -> Result<Exported, Error> {
    let (settings, bests) = sessions.saves.profile.export();
    let games = sessions.all.iter().map(|it| (it.name().into(), it.export())).collect();
    let history = sessions.saves.history.entries(&sessions.kept_ids());
    let games = format::write(to, &Head { settings, bests, games }, history)?;
    Ok(Exported { games })
}

/// Opens the file twice: first to check all of it, and then to take its history.
pub fn import(
    sessions: &Sessions,
    open: impl Fn() -> Result<File, Error>,
) -> Result<Imported, Error> {
    let file = open()?;
    if file.metadata().is_ok_and(|it| it.len() > format::MOST_BYTES) {
        return Err(format::TOO_LARGE);
    }
    let Head { settings, bests, games } = format::check(file)?;

    let mut imported = Imported::default();
    import_history(sessions, open()?, &mut imported)?;
    import_kept_games(sessions, &games, &mut imported);
    imported.settings = sessions.saves.profile.adopt_settings(settings);
    imported.bests = sessions.saves.profile.adopt_bests(&bests);
    sessions.flush();
    Ok(imported)
}

fn import_history(sessions: &Sessions, file: File, imported: &mut Imported) -> Result<(), Error> {
    let history = &sessions.saves.history;
    let replay = |past: PastGame| sessions.named(&past.game)?.entry_for(past.record.get());
    let mut has_room = true;
    let read = format::read_history(file, |game| {
        let Some(entry) = game.and_then(replay) else {
            imported.unreadable += 1;
            return;
        };
        let known = history.summary(entry.summary.id);
        if has_room && known.is_none_or(|known| entry.summary.improves_on(&known)) {
            history.add(entry);
            imported.games += 1;
            if imported.games.is_multiple_of(GAMES_A_WRITE) {
                has_room = history.flush();
            }
        }
    });
    let is_written = history.flush();
    if !(is_written && has_room) {
        return Err(Error::CannotWrite(io::Error::other("the disk refuses more history")));
    }
    read
}

fn import_kept_games(sessions: &Sessions, games: &Document, imported: &mut Imported) {
    for session in &sessions.all {
        let Some(Value::Object(slots)) = games.get(session.name()) else { continue };
        for (slot, saved) in slots {
            match session.import(slot, saved) {
                Ok(true) => imported.resumed += 1,
                Ok(false) => {}
                Err(_) => imported.unreadable += 1,
            }
        }
    }
}
