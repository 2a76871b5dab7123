//! The merge. It only adds, and the order in which backups arrive makes no difference.

use std::fs::File;
use std::num::NonZeroUsize;
use std::slice;

use serde_json::Value;

use super::format::{self, Head, PastGame};
use super::reader;
use crate::error::{Error, Imported};
use crate::history::{Entry, GameId, History};
use crate::session::Sessions;

/// An import holds no more games in memory than this.
const GAMES_A_WRITE: usize = 200;
/// An import that fills the disk leaves this much free: enough for some fifty more games.
const ROOM_FOR_PLAY: usize = 256 * 1024;

/// Opens the file twice: first to check all of it, and then to take its history.
pub fn import(
    sessions: &Sessions,
    open: impl Fn() -> Result<File, Error>,
) -> Result<Imported, Error> {
    let file = open()?;
    if file.metadata().is_ok_and(|it| it.len() > format::MOST_BYTES) {
        return Err(format::TOO_LARGE);
    }
    let head = reader::check(file).map_err(|error| reader::name_encoding(error, &open))?;
    let file = open()?;

    let history = &sessions.saves.history;
    sessions.record_results();
    // A game that is damaged here then counts as missing, so the backup repairs it.
    history.check();
    let mut imported = import_head(sessions, head);
    sessions.flush();

    let reserve = sessions.saves.folder.reserve(ROOM_FOR_PLAY);
    let mut writer = HistoryWriter::new(history, sessions.kept_ids(), reserve.is_ok());
    let replay = |past: PastGame| sessions.named(&past.game)?.entry_for(past.record.get());
    let read = reader::read_history(file, |game| match game.and_then(replay) {
        Some(entry) => writer.offer(entry),
        None => imported.unreadable += 1,
    });
    writer.write_batch();
    drop(reserve);

    sessions.record_results();
    imported.games = writer.added;
    imported.closed = NonZeroUsize::new(sessions.all.iter().map(|it| it.close_ended()).sum());
    let is_saved = sessions.flush();
    read?;
    if !is_saved || writer.left_out > 0 {
        return Err(Error::ImportCutShort { imported, left_out: writer.left_out });
    }
    Ok(imported)
}

/// These come first, since they are small and matter most.
fn import_head(sessions: &Sessions, Head { settings, bests, games }: Head) -> Imported {
    let mut imported = Imported {
        settings: sessions.saves.profile.adopt_settings(settings),
        bests: sessions.saves.profile.adopt_bests(&bests),
        ..Imported::default()
    };
    for session in &sessions.all {
        if let Some(Value::Object(listed)) = games.get(session.name()) {
            let adopted = session.import(listed);
            imported.resumed += adopted.games;
            imported.unreadable += adopted.unreadable;
        }
    }
    imported
}

/// Adds games to history for as long as the disk takes them.
struct HistoryWriter<'a> {
    history: &'a History,
    kept_ids: Vec<GameId>,
    has_room: bool,
    batch: Vec<Entry>,
    added: usize,
    left_out: usize,
}

impl<'a> HistoryWriter<'a> {
    fn new(history: &'a History, kept_ids: Vec<GameId>, has_room: bool) -> Self {
        Self { history, kept_ids, has_room, batch: Vec::new(), added: 0, left_out: 0 }
    }

    fn offer(&mut self, entry: Entry) {
        let known = self.history.summary(entry.summary.id);
        if known.is_some_and(|known| !entry.summary.improves_on(&known)) {
            return;
        }
        if self.kept_ids.contains(&entry.summary.id) {
            // It may close a game here, so it comes in even if the disk is full.
            self.added += usize::from(entry.summary.is_finished());
            self.history.add(entry);
            return;
        }
        self.batch.push(entry);
        if self.batch.len() == GAMES_A_WRITE {
            self.write_batch();
        }
    }

    fn write_batch(&mut self) {
        let batch = std::mem::take(&mut self.batch);
        if self.has_room && (batch.is_empty() || self.history.write(&batch).is_ok()) {
            self.added += batch.len();
            return;
        }
        for entry in &batch {
            self.has_room = self.has_room && self.history.write(slice::from_ref(entry)).is_ok();
            if self.has_room {
                self.added += 1;
            } else {
                self.left_out += 1;
            }
        }
    }
}
