//! Games of history, played through again by the rules that they were played under.

use serde::Serialize;
use ts_rs::TS;

use super::active_game::Snapshot;
use super::record::Record;
use super::rules::Rules;
use crate::error::Error;
use crate::history::{Entry, GameId, History, Summary};

#[derive(Serialize, TS)]
#[ts(rename = "GameReplay")]
pub struct Replay<Action, Reply> {
    summary: Summary,
    /// `None` for a mode that has no share codes.
    code: Option<String>,
    /// The name in the file that it came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    player: Option<String>,
    steps: Vec<Step<Action, Reply>>,
}

#[derive(Serialize, TS)]
#[ts(rename = "GameStep")]
struct Step<Action, Reply> {
    action: Action,
    reply: Reply,
}

/// A finished game of history.
pub fn read_finished<G: Rules>(history: &History, id: GameId) -> Result<Snapshot<G>, Error> {
    let entry = history.finished(id)?;
    if entry.summary.game != G::NAME {
        return Err(Error::NoSuchGame);
    }
    replay_entry(&entry).ok_or(Error::GameDamaged)
}

/// Whether an entry's record leads to its summary.
pub fn replays<G: Rules>(entry: &Entry) -> bool {
    replay_entry::<G>(entry).is_some()
}

fn replay_entry<G: Rules>(entry: &Entry) -> Option<Snapshot<G>> {
    let record: Record<G> = serde_json::from_str(entry.record.get()).ok()?;
    let game = record.replay().filter(|game| record.summary(game) == entry.summary)?;
    Some(Snapshot { turn: 0, game, record })
}

pub fn replay<G: Rules>(record: &Record<G>) -> Result<Replay<G::Action, G::Reply>, Error> {
    let mut game = record.start()?;
    let mut steps = Vec::new();
    for (turn, timed) in (1..).zip(&record.actions) {
        let events = game.play(timed.action, timed.ms)?;
        let reply = game.reply(record.status(&game, turn, timed.ms), events);
        steps.push(Step { action: timed.action, reply });
    }
    Ok(Replay {
        summary: record.summary(&game),
        code: record.code(&game),
        player: record.player.clone(),
        steps,
    })
}

/// The game after its first `step` actions.
pub fn view_at<G: Rules>(mut record: Record<G>, step: usize) -> Result<G::View, Error> {
    let game = record.game_at(step)?;
    record.actions.truncate(step);
    let status = record.status(&game, step as u64, record.last_action_ms());
    Ok(game.view(status, G::Controls::default()))
}
