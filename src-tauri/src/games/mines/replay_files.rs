//! Other programs' replay files: opening one, importing many, and saving a game as one.

use std::collections::{HashMap, HashSet};
use std::fs::File;
use std::io::Read;
use std::time::UNIX_EPOCH;

use bonbomb_mines::{Action, Layout};
use bonbomb_replays::{Move, Replay, Track};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::deal::Deal;
use super::finished::Finished;
use super::rules::Mines;
use crate::date::unix_ms;
use crate::error::{Error, Refusal};
use crate::history::{GameId, Origin, Summary};
use crate::session::{Notation, Record, Rules, Session, Sessions};

#[derive(Serialize, TS)]
pub struct OpenedReplay {
    #[ts(type = "string")]
    pub id: GameId,
}

pub fn open(session: &Session<Mines>, file: File) -> Result<OpenedReplay, Error> {
    let record = read(file)?;
    let id = record.id;
    session.opened.add(record);
    Ok(OpenedReplay { id })
}

fn read(file: File) -> Result<Record<Mines>, Error> {
    let modified = file.metadata().and_then(|it| it.modified()).ok();
    let modified =
        modified.and_then(|at| at.duration_since(UNIX_EPOCH).ok()?.as_millis().try_into().ok());
    let mut bytes = Vec::new();
    file.take(Replay::MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::CannotRead)?;
    let mut replay = Replay::read(&bytes)?;
    replay.started_at = replay.started_at.or(modified);
    Ok(record_of(replay))
}

/// Its id follows from the board and the moves, so it is the same for every copy of the game.
pub(super) fn record_of(replay: Replay) -> Record<Mines> {
    let Replay { layout, player, started_at, moves } = replay;
    let deal = Deal::of(&layout, safe_start(&layout, &moves), false, None);
    let mut content = serde_json::to_string(&deal).expect("a deal is plain data");
    let mut record = Record::new(Origin::Replay, deal.under_newest_rules());
    for Move { ms, action, track } in moves {
        content += &format!(" {}@{ms}", action.write());
        record.add_action(ms.into(), action, track.map(String::from));
    }
    let dealt_at = started_at.unwrap_or_else(unix_ms);
    let played_at = Some(dealt_at + record.last_action_ms());
    Record { id: GameId::derived_from(&content), dealt_at, played_at, player, ..record }
}

fn safe_start(layout: &Layout, moves: &[Move]) -> Option<usize> {
    let opens = moves.iter().filter(|it| matches!(it.action, Action::Open { .. }));
    opens.map(|it| it.action.cell()).next().filter(|&cell| layout.mines().all(|mine| mine != cell))
}

#[derive(Serialize, TS)]
pub struct ReplaysImported {
    added: usize,
    /// Games that history had already.
    known: usize,
    refused: Vec<RefusedReplay>,
}

#[derive(Serialize, TS)]
struct RefusedReplay {
    /// Its place among the `paths`.
    index: usize,
    refusal: Refusal,
}

/// Adds the games to history, all in one write.
pub fn import(
    session: &Session<Mines>,
    sessions: &Sessions,
    files: impl Iterator<Item = Result<File, Error>>,
) -> Result<ReplaysImported, Error> {
    let history = &sessions.saves.history;
    let played_here = sessions.query_history(games_by_time);
    let was_played_here = |game: &Mines, elapsed_ms| {
        let has_same_board = |&id| {
            session
                .finished(Some(id))
                .is_ok_and(|it| it.game.game().layout() == game.game().layout())
        };
        played_here.get(&elapsed_ms).is_some_and(|ids| ids.iter().any(has_same_board))
    };
    let (mut entries, mut ids, mut known, mut refused) =
        (Vec::new(), HashSet::new(), 0, Vec::new());
    for (index, file) in files.enumerate() {
        let read =
            file.and_then(read).and_then(|it| Ok((it.replay().ok_or(Error::GameDamaged)?, it)));
        match read {
            Err(error) => refused.push(RefusedReplay { index, refusal: error.into() }),
            Ok((game, record))
                if !ids.insert(record.id)
                    || history.summary(record.id).is_some()
                    || was_played_here(&game, record.last_action_ms()) =>
            {
                known += 1;
            }
            Ok((game, record)) => entries.push(record.entry(&game)),
        }
    }
    if !entries.is_empty() {
        history.write(&entries).map_err(Error::CannotWrite)?;
    }
    Ok(ReplaysImported { added: entries.len(), known, refused })
}

fn games_by_time(games: &[&Summary]) -> HashMap<u64, Vec<GameId>> {
    let mut by_time = HashMap::<_, Vec<_>>::new();
    for game in games.iter().filter(|game| game.game == Mines::NAME && !game.is_imported()) {
        by_time.entry(game.elapsed_ms).or_default().push(game.id);
    }
    by_time
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ReplayFormat {
    Evf,
    Rawvf,
}

#[derive(Serialize, TS)]
pub struct SavedReplay {
    /// Whether the file has the pointer's path.
    pointer: bool,
}

/// A finished game as a file.
pub fn bytes(
    session: &Session<Mines>,
    id: GameId,
    format: ReplayFormat,
) -> Result<(Vec<u8>, SavedReplay), Error> {
    let Finished { layout, mut record, .. } = Finished::read(session, id)?;
    let started_at = Some(record.time_of_play().saturating_sub(record.last_action_ms()));
    let moves = record.actions.iter().enumerate().map(|(step, timed)| Move {
        ms: timed.ms.try_into().unwrap_or(u32::MAX),
        action: timed.action,
        track: record.pointer.remove(&step).map(Track::from),
    });
    let replay = Replay { moves: moves.collect(), layout, player: record.player, started_at };
    let bytes = match format {
        ReplayFormat::Evf => replay.to_evf(),
        ReplayFormat::Rawvf => replay.to_rawvf().into(),
    };
    Ok((bytes, SavedReplay { pointer: replay.has_pointer() }))
}
